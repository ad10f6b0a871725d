#!/usr/bin/env bash
# Runs the examples in shell, Python and Java against servers of their own, and checks what they
# report. HUSET names the program, if it is not the debug build.
set -euo pipefail

scripts=$(dirname "$0")
export HUSET=${HUSET:-$scripts/../target/debug/huset}
export HUSET_TEACHER_CODE=test PYTHONDONTWRITEBYTECODE=1 PYTHONUTF8=1
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT

# usage: serve ARGUMENT…
# Replaces the last server, and sets `port`.
serve() {
    [ -z "$server" ] || kill "$server"
    rm -f "$work/output"
    mkfifo "$work/output"
    "$HUSET" serve "$@" --port 0 --no-save --no-web > "$work/output" &
    server=$!
    # The first line says that the server listens, and on which port.
    exec 3< "$work/output"
    read -r -t 30 _ telnet _ <&3
    port=${telnet##*:}
}

# usage: fails_with TEXT COMMAND…
fails_with() {
    local output
    if output=$("${@:2}" 2>&1) || [[ $output != *"$1"* ]]; then
        printf 'expected "%s" to fail with "%s", but got:\n%s\n' "${*:2}" "$1" "$output" >&2
        exit 1
    fi
}

# usage: as NAME COMMAND…
# Logs in to the class's server, and sends commands that must all be accepted.
as() {
    PYTHONPATH=$scripts python3 - "$port" "$@" <<'PYTHON'
import sys
from huset_client import Client

with Client(sys.argv[2], "127.0.0.1", int(sys.argv[1]), code="klass") as client:
    for reply in map(client.send, sys.argv[3:]):
        assert reply["ok"], reply
PYTHON
}

# With the line end and the encoding that Java 17 has on Windows.
run_java() {
    timeout 120 java -Dline.separator=$'\r\n' -Dfile.encoding=windows-1252 -cp "$work/classes" "$@"
}
java_test() { run_java ExampleTest "$@"; }
python_test() { timeout 120 python3 "$scripts/example_test.py" "$@"; }

javac --release 11 -encoding UTF-8 -Xlint:all -Werror -d "$work/classes" \
    "$scripts"/java/*.java "$scripts"/java/checks/*.java
run_java ClientCheck

# The bot must open a door, and come back to another with its key.
cat > "$work/world.txt" <<'WORLD'
room Hall
room Kök
room Källare
room Vind
door N-S closed Hall Kök
door ner-upp locked Hall Källare
door upp-ner open Kök Vind
thing spis Kök CONSTANT
thing nyckel Vind USE lås_upp
thing sylt Källare MOVE
start Hall
WORLD
cat > "$work/report" <<'REPORT'
Hall: nothing
  N -> Kök
  ner -> Källare
Kök: spis
  S -> Hall
  upp -> Vind
Vind: nyckel
  ner -> Kök
Källare: sylt
  upp -> Hall
Found 4 rooms and 3 things.
REPORT
serve "$work/world.txt" --no-limits
python3 "$scripts/explore_bot.py" 127.0.0.1 "$port" | diff "$work/report" -
for _ in first second; do
    python3 "$scripts/explore_bot.py" 127.0.0.1 "$port" --team robot | diff "$work/report" -
    "$scripts/netcat_test.sh" 127.0.0.1 "$port"
    run_java TextExample 127.0.0.1 "$port" | iconv -f windows-1252 -t utf-8 | grep 'hej på dig'
done

mkdir "$work/unlocked"
sed 's/locked Hall Kök/open Hall Kök/' "$scripts/../worlds/exempel.txt" > "$work/unlocked/exempel.txt"

for test in python_test java_test; do
    # A server of its own.
    "$test"
    HUSET=false fails_with "did not start" "$test"

    # A team of its own, on a class's server with its limits. The first run leaves a door unlocked.
    serve --code klass
    in_team=("$test" 127.0.0.1 "$port" alva klass)
    "${in_team[@]}"
    "${in_team[@]}"

    # What the manual says stands in the way.
    fails_with wrong_class_code "$test" 127.0.0.1 "$port" alva fel
    as Fröken "lärare test" "tillåt lagbyte av"
    fails_with not_allowed "${in_team[@]}"
    as Fröken "lärare test" "tillåt lagbyte på" pausa
    fails_with game_paused "${in_team[@]}"
    as Fröken "lärare test" fortsätt "insläpp av"
    fails_with admission_closed "${in_team[@]}"
    as Fröken "lärare test" "insläpp på" "tysta alla"
    fails_with AssertionError "${in_team[@]}"
    as Fröken "lärare test" "tysta alla"
    as Cilla "lag alva" "ta paraply"
    fails_with others_still_playing "${in_team[@]}"
    as Fröken "lärare test" "återställ alva ja"
    "${in_team[@]}"

    # It fails where the door is not locked, and where its world is not served.
    serve "$work/unlocked/exempel.txt"
    fails_with AssertionError "$test" 127.0.0.1 "$port"
    serve huset
    fails_with no_such_world "$test" 127.0.0.1 "$port"
done
echo ok
