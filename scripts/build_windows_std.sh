#!/usr/bin/env bash
# Builds Rust's standard library for Windows, where rustup cannot add it. check_windows.sh runs this.
#
# Usage: build_windows_std.sh LIBRARY SYSROOT
#
# LIBRARY is the folder `library` of rust-src, in the compiler's own version. Afterwards,
# `rustc --sysroot SYSROOT` builds for Windows.
set -euo pipefail

library=$1
sysroot=$2
target=x86_64-pc-windows-gnu
libraries=$sysroot/lib/rustlib/$target/lib

if [ "$(cat "$sysroot/version" 2>/dev/null)" = "$(rustc --version)" ]; then
    exit
fi
rm -rf "$sysroot"
mkdir -p "$libraries"

# The standard library is written in Rust that is not yet stable. Only its build is allowed that.
export RUSTC_BOOTSTRAP=1
RUSTFLAGS='-Z force-unstable-if-unmarked -C embed-bitcode=yes --cap-lints allow' \
    cargo build --locked --release --target "$target" --target-dir "$sysroot/build" \
    --manifest-path "$library/sysroot/Cargo.toml"
cp "$sysroot/build/$target/release/deps/"*.rlib "$libraries"
rm -r "$sysroot/build"

# Every program is linked with these two, first and last.
for part in rsbegin rsend; do
    rustc --target "$target" --emit obj -o "$libraries/$part.o" "$library/rtstartup/$part.rs"
done
rustc --version >"$sysroot/version"
