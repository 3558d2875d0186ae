#!/usr/bin/env bash
# The life of the Debian packages: on a server, with the console added, upgraded, and purged.
set -euo pipefail
# shellcheck source=tests/packages/scenario.sh
. "$(dirname "$0")/scenario.sh"

service_cli() {
    as quayside quayside-cli -w /var/lib/quayside "$@"
}

has_imported() {
    [[ $(service_cli jobs --queue imports --state "done" --json) ]]
}

# completes WORD... EXPECTED
completes() {
    # shellcheck disable=SC2016 # It is for the inner shell.
    local script='. /usr/share/bash-completion/completions/quayside-cli
        COMP_WORDS=(quayside-cli "$@") COMP_CWORD=$#; _quayside-cli quayside-cli "${!#}"; echo "${COMPREPLY[*]}"'
    [[ $(as olive bash -c "$script" bash "${@:1:$#-1}") == "${!#}" ]] || fail "bash does not complete: $*"
}

# The names, owners, modes and contents of both workspaces' files.
fingerprint() {
    tar --create --sort=name --numeric-owner --directory "$root" home/olive/shop var/lib/quayside | sha256sum
}

# The same files under a lower version stand for the release before.
for name in quayside-cli quayside; do
    dpkg-deb --raw-extract "$packages/${name}"_*.deb "$root/tmp/$name"
    sed --in-place -E 's/^Version: .*/&~/; s/(quayside-cli \(= [^)]*)/\1~/' "$root/tmp/$name/DEBIAN/control"
    dpkg-deb -Znone --build "$root/tmp/$name" "$root/tmp/$name.deb" >>"$log"
done

step "Debian's and the desktop's own checks pass"
lintian --allow-root --fail-on error,warning "$packages"/*.deb
desktop-file-validate "$root"/tmp/quayside/usr/share/applications/*.desktop
appstreamcli validate --no-net "$root"/tmp/quayside/usr/share/metainfo/*.xml >>"$log" || fail "the AppStream data is wrong"

step "The command line installs without any graphical library"
apt_get update
apt_get install /tmp/quayside-cli.deb
if as root dpkg-query --show | grep -E '^lib(qt6(gui|widgets)|x11|xcb|wayland|gl1|egl|gtk|fontconfig)'; then
    fail "it brought those"
fi
run_demo quayside-cli

step "It has its manual page and completions"
zgrep --quiet 'until\\-idle' "$root/usr/share/man/man1/quayside-cli.1.gz" || fail "the manual page lacks an option"
completes -w run pus push
completes run --unt --until-idle
completes push --unt ""

step "The unit is sound and enabled, and its command runs as the service's user"
systemd-analyze verify --root="$root" --man=no --recursive-errors=no quayside.service
[[ -L $root/etc/systemd/system/multi-user.target.wants/quayside.service ]] || fail "the unit is not enabled"
service_cli init --demo >>"$log" 2>&1
read -r -a command < <(sed -n 's/^ExecStart=//p' "$root/lib/systemd/system/quayside.service")
# shellcheck disable=SC2016 # It is for the inner shell.
as quayside sh -c 'echo $$ >/tmp/engine.pid && exec "$@"' sh "${command[@]}" >>"$log" 2>&1 &
engine=$!
eventually "the service imported nothing" has_imported
if as olive ls /var/lib/quayside 2>>"$log"; then
    fail "another user can read the service's workspace"
fi

apt_get install /tmp/quayside.deb
open_window olive deb quayside -w /home/olive/shop
open_window quayside deb-service quayside -w /var/lib/quayside
kill "$(<"$root/tmp/engine.pid")"
wait $engine || fail "the engine did not end cleanly"

step "Upgrading, removing and purging leave both workspaces whole"
jobs=$(service_cli jobs --json)
before=$(fingerprint)
debs=("$packages"/*.deb)
debs=("${debs[@]/#"$packages"//packages}")
apt_get install "${debs[@]}"
[[ $(as root dpkg-query --show quayside quayside-cli) != *'~'* ]] || fail "nothing was upgraded"
[[ $(fingerprint) == "$before" ]] || fail "the upgrade changed a workspace"
apt_get remove quayside quayside-cli
apt_get purge quayside-cli # Only it has anything left.
[[ $(fingerprint) == "$before" ]] || fail "the removal changed a workspace"
left=$(find "$root"/{usr,etc} -iname '*quayside*')
[[ -z $left ]] || fail "the purge left $left"

step "A new installation takes up the old workspace"
apt_get install "${debs[@]}"
[[ $(service_cli jobs --json) == "$jobs" ]] || fail "the jobs differ"
