#!/usr/bin/env bash
# The portable archive, on a system that has none of its libraries.
set -euo pipefail
# shellcheck source=tests/packages/scenario.sh
. "$(dirname "$0")/scenario.sh"

home="/home/olive/Büro 工具"
cli=/home/olive/quayside-cli

step "It unpacks anywhere, and lacks no library"
as olive mkdir "$home"
as olive tar --extract --strip-components=1 --directory "$home" --gzip <"$packages"/quayside-*-linux-*.tar.gz
as olive ln --symbolic "$home/bin/quayside-cli" $cli
if as olive find "$home" -name '*.so*' -exec ldd {} + | grep 'not found'; then
    fail "those are missing"
fi
run_demo $cli

step "A script gets none of its libraries"
as olive $cli -w /home/olive/shop set queues.environment command '["sh", "-c", "env >environment.txt"]' >>"$log" 2>&1
echo '{}' | as olive $cli -w /home/olive/shop push environment >>"$log" 2>&1
as olive $cli -w /home/olive/shop run --until-idle >>"$log" 2>&1 || [[ $? -eq 1 ]]
environment=$(<"$root/home/olive/shop/environment.txt")
[[ $environment == *QUAYSIDE_WORKSPACE=* && $environment != *"$home"* ]] || fail "its environment is $environment"

apt_get update
apt_get install fontconfig-config # Any desktop has fonts.
open_window olive portable "$home/bin/quayside" -w /home/olive/shop
