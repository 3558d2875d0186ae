# shellcheck shell=bash
# What the scenarios share. Each runs under tests/system/enter, and gets the ordinary user "olive" in its system.

packages=$1 work=$2
root=${root:?}
log=$work/$(basename "$0" .sh).log

step() {
    echo "- $*"
}

fail() {
    echo "FAILED: $*. See $log" >&2
    exit 1
}

# as USER COMMAND...
as() {
    chroot "$root" runuser --user "$1" -- env --ignore-environment --chdir=/ PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
        HOME="$(chroot "$root" getent passwd "$1" | cut -d: -f6)" DISPLAY="$DISPLAY" "${@:2}"
}

apt_get() {
    chroot "$root" env DEBIAN_FRONTEND=noninteractive apt-get --yes --no-install-recommends \
        --option DPkg::Options::=--force-unsafe-io "$@" >>"$log" 2>&1 || fail "apt-get $*"
}

# eventually WHAT COMMAND...
eventually() {
    for _ in {1..240}; do
        "${@:2}" >>"$log" 2>&1 && return
        sleep 0.5
    done
    fail "$1"
}

# run_demo CLI: leaves a used workspace in /home/olive/shop.
run_demo() {
    step "An ordinary user takes the demo's files to its import script"
    as olive "$1" -w /home/olive/shop init --demo >>"$log" 2>&1
    as olive "$1" -w /home/olive/shop run --until-idle >>"$log" 2>&1 || [[ $? -eq 1 ]] # Some files are meant to fail.
    as olive "$1" -w /home/olive/shop jobs --queue imports --state "done" --json | grep -c acme >>"$log" ||
        fail "no import is done"
    as olive "$1" -w /home/olive/shop jobs --queue campaigns --state "done" --json | grep -c welcome >>"$log" ||
        fail "no campaign went through Qt's SQLite driver"
    grep --quiet '^sku,name,price,stock$' "$root/home/olive/shop/catalog/acme.csv" || fail "the script got no clean CSV"
}

# open_window USER PICTURE COMMAND...
open_window() {
    step "The window opens for $1"
    xhost "+si:localuser:#$(as "$1" id --user)" >>"$log"
    as "$1" "${@:3}" >>"$log" 2>&1 &
    local launcher=$! window
    eventually "no window opened" xdotool search --onlyvisible --name Quayside
    window=$(xdotool search --onlyvisible --name Quayside | head -n 1)
    sleep 5 # Only so that the picture shows figures.
    import -window "$window" "$work/$2.png"
    kill "$(xdotool getwindowpid "$window")" # The window gives its id within this namespace.
    wait $launcher || fail "the console did not end cleanly"
}

: >"$log"
cp -R "$packages" "$root/packages"
chroot "$root" useradd --create-home olive
