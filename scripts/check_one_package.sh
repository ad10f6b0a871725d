#!/usr/bin/env bash
# `cargo install --git URL` looks at every Cargo.toml in the repository, and wants a package's name
# if it finds more than one with a program.
set -euo pipefail
cd "$(dirname "$0")/.."

others=$(git ls-files '*/Cargo.toml')
if [ -n "$others" ]; then
    echo "FAILED cargo install --git would find a second package: $others" >&2
    exit 1
fi
echo ok
