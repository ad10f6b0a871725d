#!/usr/bin/env bash
# Gives each fuzz target that many seconds of a core's time, and sums up. Needs cargo-fuzz.
# Usage: fuzz/run.sh [SECONDS] [TARGET…]. An input that breaks a promise is left in fuzz/artifacts.
set -euo pipefail
cd "$(dirname "$0")/.."

all=(commands telnet ssh page workshop worlds files)
declare -A short_bytes=(
    [commands]=128 [telnet]=128 [ssh]=128 [page]=400 [workshop]=600 [worlds]=1000 [files]=500
)
most_findings=3

seconds=1200
if [[ ${1:-} =~ ^[0-9]+$ ]]; then
    seconds=$((10#$1))
    shift
fi
targets=("${@:-${all[@]}}")
for target in "${targets[@]}"; do
    if [[ " ${all[*]} " != *" $target "* ]]; then
        echo "There is no target \"$target\". Usage: fuzz/run.sh [SECONDS] [${all[*]}]" >&2
        exit 2
    fi
done

programs=fuzz/target/$(rustc --print host-tuple)/release
work=fuzz/target/run

build() {
    cp fuzz/manifest.toml fuzz/Cargo.toml
    cp Cargo.lock fuzz/
    # There is no unsafe code for a sanitizer to watch, and without one stable Rust will do.
    # Tracing comparisons costs most of the time, and the dictionaries have the words it would find.
    cargo fuzz build --release --sanitizer none --no-trace-compares
}

# Runs a target for some seconds, with any further flags. Fails at a finding.
run() {
    local target=$1 seconds=$2 TIMEFORMAT='time used: %1U %1S'
    shift 2
    # With programs this large, libFuzzer's entropy and its counts of loops cost more than the inputs.
    # The timeout is only for an input that never ends, since the targets time the others themselves.
    time HUSET_FUZZ_SECONDS=$seconds "$programs/$target" "$@" \
        -entropic=0 -use_counters=0 -print_funcs=0 -timeout=60 -report_slow_units=60 \
        -print_final_stats=1 -dict="$work/$target.dict" -artifact_prefix="fuzz/artifacts/$target/" \
        "fuzz/corpus/$target" "$work/$target"
}

# Gives a target its time, and goes on after a finding. Prints its row of the table.
fuzz() {
    local target=$1 log=$work/$1.log used=0 findings=0 short_time=$((seconds - seconds / 10))
    mkdir -p "fuzz/corpus/$target" "fuzz/artifacts/$target"
    : >"$log"
    # Short inputs are quick and find the most. The last tenth is for long ones, which may be slow.
    while ((used < seconds && findings < most_findings)); do
        if ((used < short_time)); then
            run "$target" $((short_time - used)) -max_len="${short_bytes[$target]}"
        else
            run "$target" $((seconds - used)) -max_len=5000 -len_control=0
        fi >>"$log" 2>&1 || findings=$((findings + 1))
        used=$(awk '/^time used:/ { sum += $3 + $4 } END { printf "%d", sum + 0.5 }' "$log")
    done
    awk -v target="$target" -v findings="$findings" '
        /^stat::number_of_executed_units:/ { inputs += $2 }
        /^time used:/ { time += $3 + $4 }
        END { printf "%-10s %12d %12d %16d %9d\n", target, inputs, time, inputs / (time + 0.01), findings }
    ' "$log"
}

build
fuzz/seed.sh "$work"
running=0
for target in "${targets[@]}"; do
    if ((running++ >= $(nproc))); then
        wait -n
    fi
    fuzz "$target" >"$work/$target.row" &
done
wait

printf '%-10s %12s %12s %16s %9s\n' target inputs 'CPU seconds' 'inputs a second' findings
status=0
for target in "${targets[@]}"; do
    cat "$work/$target.row"
    grep -q ' 0$' "$work/$target.row" || status=1
done
for target in "${targets[@]}"; do
    grep -a -h -A1 -E 'panicked at|ERROR: libFuzzer: (timeout|out-of-memory)|Test unit written' \
        "$work/$target.log" | grep -a -v -E '^(--|Base64|stat::)' | cut -c1-200 || true
done
exit "$status"
