#!/usr/bin/env bash
# Runs all fuzz targets side by side, seeded from the project's own files. Needs cargo-fuzz.
# Usage: fuzz/run.sh [SECONDS]. An input that breaks a promise is left in fuzz/artifacts.
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-600}
targets=(telnet commands worlds levels transcripts)
corpus=fuzz/corpus

seed() {
    local file name
    mkdir -p "${targets[@]/#/$corpus/}"
    find worlds tests -name '*.txt' -not -path '*/levels/*' -exec cp {} "$corpus/worlds" \;
    for file in worlds/levels/*; do
        split -l 12 "$file" "$corpus/levels/$(basename "$file")"
    done
    find tests -name '*.xsb' -exec cp {} "$corpus/levels" \;
    echo '3#|#@$.#|5#' >"$corpus/levels/run-length"
    echo '<SokobanLevels><LevelCollection><Level Id="a"><L>#####</L><L>#@$.#</L><L>#####</L>
        </Level></LevelCollection></SokobanLevels>' >"$corpus/levels/xml"
    while read -r file; do
        name=${file//\//-}
        cp "$file" "$corpus/transcripts/$name"
        sed -n 's/^Bo> /!/p; s/^[[:alnum:]]*> //p' "$file" | sed -n 1,20p >"$corpus/commands/$name"
    done < <(find tests -name '*.test')
    sed -n 's/ *=>.*//p' src/command/tests/phrases.txt | split -l 6 - "$corpus/commands/phrases"
    printf 'Anna\ngå N\nbyt_lösenord\n\nsluta\n' >"$corpus/telnet/netcat"
    printf '\xff\xfb\x1f\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0\xff\xfb\x18\xff\xfa\x18\x00xterm\xff\xf0%b' \
        '\xc5sa\r\ng\xe5 N\r\0vix\x7fsa\x1b[A\r\n' >"$corpus/telnet/telnet"
    printf '{"name":"Anna","token":"a"}\n{"id":[7],"cmd":"säg \\u00e5","step":1}\n' >"$corpus/telnet/json"
    printf 'GET / HTTP/1.1\r\n\r\n' >"$corpus/telnet/browser"
}

seed
cp fuzz/manifest.toml fuzz/Cargo.toml
cp Cargo.lock fuzz/
# There is no unsafe code for a sanitizer to watch, and without one stable Rust will do.
options=(--sanitizer none --codegen-units 16)
cargo fuzz build "${options[@]}"
runs=()
for target in "${targets[@]}"; do
    cargo fuzz run "${options[@]}" "$target" -- -max_total_time="$seconds" -max_len=5000 \
        -timeout=30 -print_final_stats=1 >"fuzz/target/$target.log" 2>&1 &
    runs+=($!)
done
status=0
for run in "${runs[@]}"; do
    wait "$run" || status=1
done
grep -E 'number_of_executed_units|panicked|Test unit written' fuzz/target/*.log
exit "$status"
