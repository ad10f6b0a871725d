#!/usr/bin/env bash
# Makes what the fuzz targets start from, out of the project's own files: for each target a folder
# of seeds and a dictionary. Usage: fuzz/seed.sh FOLDER, from the project's root.
set -euo pipefail
export LC_ALL=C

out=$1

# Copies its input, with each \xff as that byte.
unescape() {
    printf '%b' "$(sed 's/\\/\\\\/g; s/\\\\x/\\x/g')" $'\n'
}

# The seeds that src/fuzzing/tests.rs also runs.
own_seeds() {
    local seed
    awk -v to="$out/$1/own" '/^= / { close(file); file = to NR; next } /^$/ { file = "" }
        file { print >file }' "src/fuzzing/seeds/$1.txt"
    for seed in "$out/$1"/own*; do
        unescape <"$seed" >"$seed.new"
        mv "$seed.new" "$seed"
    done
}

# What a transcript's players do, as a script for src/fuzzing/class.rs.
script_of() {
    sed -n 's/^Bo> /!/p; s/^Cia> /!!/p; s/^Fröken> /!!!/p; s/^wait .*/#wait 130/p; s/^[^ #]*> //p' "$1"
}

# Short seeds are quick to run, and a change in one is more likely to matter.
seeds_from_transcripts() {
    local file name world
    while read -r file; do
        name=${file//\//-}
        world=$(sed -n '/^world /{s///p;q;}' "$file")
        { printf T && head -n 15 "$file"; } >"$out/files/$name"
        script_of "$file" | split -l 4 - "$out/commands/$name"
        if [[ $world == *.txt ]] && (($(wc -c <"${file%/*}/$world") < 1500)); then
            { cat "${file%/*}/$world" && echo %% && script_of "$file" | sed -n 1,8p; } >"$out/worlds/$name"
        fi
    done < <(find tests -name '*.test')
    sed -n 's/ *=>.*//p' src/command/tests/phrases.txt | split -l 2 - "$out/commands/phrases"
}

seeds_along_walkthroughs() {
    local lines
    for lines in $(seq 0 10 500); do
        printf '#from slottet %d\n#next\n!#next\n' "$lines" >"$out/commands/slottet$lines"
    done
    for lines in $(seq 0 10 100); do
        printf '#from huset %d\n#next\n!#next\n' "$lines" >"$out/commands/huset$lines"
    done
    for lines in $(seq 0 2 16); do
        printf '#from bron %d\n#next\n!ledtråd\n' "$lines" >"$out/commands/bron$lines"
    done
}

seeds_from_files() {
    local file
    find tests worlds/templates worlds/exempel.txt -name '*.txt' -size -4 -exec cp {} "$out/worlds" \;
    find tests -name '*.xsb' -exec cp {} "$out/files" \;
    for file in worlds/levels/*; do
        split -l 12 "$file" "$out/files/${file##*/}"
    done
    cp tests/transcripts/living/bron.txt "$out/worlds"
    # A fuzzer would take long to grow a line past the limit.
    printf 'Anna\nsäg %04090d\nvisa\n' 0 | tee "$out"/{telnet,ssh}/long >"$out/commands/long"
}

small_words() {
    grep -v '^[#/]' src/command/data/words.txt | tr -s ' \t' '\n' | sed 's/.*/ & /'
}

# The verbs, and the names in the given worlds.
game_words() {
    sed -n 's/^ *\["\([^ "]*\) *\([^ "]*\).*/\1 \2/p' src/command/table.rs | tr ' ' '\n' | sed 's/$/ /'
    awk '/^(room|thing|person|action) / { print " " $2 } /^topic / { print " " $3 }' "$@"
}

# libFuzzer wants each entry in quotes, and in ASCII.
as_dictionary() {
    sort -u | awk 'BEGIN { for (i = 1; i < 256; i++) code[sprintf("%c", i)] = i }
        /^(\/\/|[ ]*$)/ || length > 60 { next }
        {
            entry = ""
            for (i = 1; i <= length; i++) {
                c = substr($0, i, 1)
                is_plain = c ~ /[ !#-~]/ && (c != "\\" || substr($0, i + 1, 1) == "x")
                entry = entry (is_plain ? c : sprintf("\\x%02x", code[c]))
            }
            print "\"" entry "\""
        }'
}

dictionaries() {
    local words=fuzz/words bron=tests/transcripts/living/bron.txt
    { game_words "$bron" worlds/{huset,slottet}.txt && small_words; } | cat - "$words/class.txt" |
        as_dictionary >"$out/commands.dict"
    game_words "$bron" | cat - "$words"/{telnet,json}.txt | as_dictionary >"$out/telnet.dict"
    game_words "$bron" | cat - "$words/ssh.txt" | as_dictionary >"$out/ssh.dict"
    game_words "$bron" | cat - "$words"/{json,page}.txt | as_dictionary >"$out/page.dict"
    cat "$words"/{workshop,class}.txt | as_dictionary >"$out/workshop.dict"
    game_words "$bron" | cat - "$words"/{worlds,class}.txt | as_dictionary >"$out/worlds.dict"
    as_dictionary <"$words/files.txt" >"$out/files.dict"
}

for file in src/fuzzing/seeds/*.txt; do
    target=$(basename "$file" .txt)
    rm -rf "${out:?}/$target"
    mkdir -p "$out/$target"
    own_seeds "$target"
done
seeds_from_transcripts
seeds_along_walkthroughs
seeds_from_files
dictionaries
