#!/usr/bin/env bash
# Checks that a command which is run with sudo leaves data that the server's own user can open.
# It must be run as root, and touches only a temporary folder. Needs setpriv, from util-linux.
#
# Usage: check_other_users.sh [PATH-TO-HUSET]     (default: target/debug/huset)
set -euo pipefail

fail() {
    echo "FAILED $*" >&2
    exit 1
}

[ "$(id -u)" = 0 ] || fail "only root can act as other users, so run this with sudo"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
install "${1:-$(dirname "$0")/../target/debug/huset}" "$work/huset"
cd "$work"
unset HUSET_TEACHER_CODE

# Users need no names. The service owns its folders, and the teacher is someone else.
service=(setpriv --reuid 61001 --regid 61001 --clear-groups)
teacher=(setpriv --reuid 61002 --regid 61002 --clear-groups)
new_folder() { install -d -o 61001 -g 61001 -m "${2:-700}" "$1"; }

# Runs a server until it is ready, and then kills it, which leaves all of its files behind.
serve() {
    local line server
    exec 3< <(exec "$@" --port 0 --no-web </dev/null)
    server=$!
    read -r -t 60 line <&3 || true
    kill -s KILL "$server" 2>/dev/null || true
    wait "$server" || true
    [[ $line == ready* ]] || fail "no server started: $*"
}

says() {
    local said
    said=$("${@:2}" 2>&1 </dev/null) || true
    [[ $said == *"$1"* ]] || fail "'${*:2}' did not say '$1', but: $said"
}

# The code is asked for before the first start, also where the data folder is yet to be made.
new_folder first
new_folder home
for data in first home/skolan/data; do
    code=$(./huset teacher-code --data "$data" 2>/dev/null)
    serve "${service[@]}" ./huset --data "$data"
    says "$code" "${service[@]}" ./huset teacher-code --data "$data"
done

new_folder tried
serve ./huset --data tried
serve "${service[@]}" ./huset --data tried

new_folder restored
./huset backup restored/huset.db --data first >/dev/null
./huset export exported --data first 2>/dev/null
serve "${service[@]}" ./huset --data restored
serve "${service[@]}" ./huset --data first

new_folder alone
echo spara | ./huset play --data alone >/dev/null
echo spara | "${service[@]}" ./huset play --data alone >/dev/null
[ -s alone/saved-games.db ] || fail "no game was saved"

strays=$(find first home tried restored alone -not -user 61001 -o -type f -perm /077)
[ -z "$strays" ] || fail "these are not the service's alone: $strays"

# What cannot be prevented is explained.
says "du har inte rätt" "${teacher[@]}" ./huset teacher-code --data first
says "du har inte rätt" "${teacher[@]}" ./huset backup kopia.db --data first
new_folder shared 777
says "sudo chown -R 61001 shared/." "${teacher[@]}" ./huset teacher-code --data shared
says "du har inte rätt" timeout 60 "${service[@]}" ./huset --port 0 --data shared
chown -R 61001 shared/.
serve "${service[@]}" ./huset --data shared
echo ok
