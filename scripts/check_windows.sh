#!/usr/bin/env bash
# Builds huset.exe on Linux, and runs the transcripts and the scenes of windows_scenes.py under wine.
#
# Usage: check_windows.sh [--release]             the program
#        check_windows.sh --cargo-test [ARG…]     `cargo test ARG…` for Windows, under wine
#
# Needs Python, ssh, openssl, Debian's wine and gcc-mingw-w64-x86-64-win32, and Rust's library for Windows:
#     rustup target add x86_64-pc-windows-gnu
# Without rustup, set RUST_SRC_PATH to the folder `library` of rust-src, and it is built from that.
set -euo pipefail
cd "$(dirname "$0")/.."

target=x86_64-pc-windows-gnu
mingw=x86_64-w64-mingw32
work=$PWD/target/windows
# Every Windows 10 has these. A teacher would have to find any other.
system_dlls='advapi32|api-ms-win-core-[a-z0-9-]+|bcrypt|bcryptprimitives|gdi32|iphlpapi|kernel32'
system_dlls+='|combase|crypt32|msvcrt|ntdll|oleaut32|rpcrt4|secur32|shell32|user32|userenv|ws2_32'

fail() {
    echo "$*" >&2
    exit 1
}

find_tools() {
    local tool missing=()
    for tool in cargo python3 ssh openssl wine wineboot wineserver "$mingw-gcc" "$mingw-objdump"; do
        command -v "$tool" >/dev/null || missing+=("$tool")
    done
    [ ${#missing[@]} = 0 ] || fail "Cannot find ${missing[*]}. The top of $0 tells what is needed."

    # Microsoft's linker gives the main thread 1 MiB of stack, so that must be enough here too.
    local flags=(-C "link-arg=-Wl,--stack,$((1 << 20))")
    if [ ! -d "$(rustc --print target-libdir --target "$target")" ]; then
        [ -d "${RUST_SRC_PATH:-}/std" ] ||
            fail "Rust has no library for Windows. Run 'rustup target add $target', or set RUST_SRC_PATH."
        scripts/build_windows_std.sh "$RUST_SRC_PATH" "$work/sysroot"
        flags+=(--sysroot "$work/sysroot")
    fi
    # Unlike RUSTFLAGS, this takes a path with spaces.
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
    export CARGO_ENCODED_RUSTFLAGS CARGO_ENCODED_RUSTDOCFLAGS=$CARGO_ENCODED_RUSTFLAGS
}

start_wine() {
    export WINEPREFIX=$work/wine WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
    # No offers to download .NET or a browser, and no entries in the desktop's menus.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    unset DISPLAY WAYLAND_DISPLAY
    mkdir -p "$WINEPREFIX"
    wineserver --persistent 2>"$work/server.log" || fail "Is another run using $WINEPREFIX?"
    # Each prefix has a server of its own, so this ends only what has been started here.
    trap 'wineserver --kill && wineserver --wait' EXIT
    wineboot >"$work/wine.log" 2>&1 || fail "Wine does not start. See $work/wine.log."

    # Rust gets random numbers from a DLL that Windows has and wine 8.0 lacks.
    local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -e "$dll" ] || "$mingw-gcc" -shared -o "$dll" -x c - <<'C'
#include <windows.h>
#include <ntsecapi.h>
BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
}

check_imports() {
    local imports others
    imports=$("$mingw-objdump" -p "$1" | sed -n 's/^\s*DLL Name: //p')
    [ -n "$imports" ] || fail "Cannot read which DLLs $1 needs."
    if others=$(grep -Eivx "($system_dlls)\.dll" <<<"$imports"); then
        fail "$1 needs DLLs that are not known to come with Windows: $others"
    fi
}

check_program() {
    local options=(--locked --target "$target" --profile "$1") exe=$PWD/target/$target/$2/huset.exe
    # This sees the code and the tests that only Windows has. They are the same in every profile.
    cargo clippy --locked --target "$target" --all-targets -- -D warnings
    cargo build "${options[@]}"
    check_imports "$exe"
    start_wine
    timeout 1200 wine "$exe" test tests/transcripts </dev/null | grep -v '^ok '
    timeout 600 python3 -B scripts/windows_scenes.py wine "$exe"
    echo "ok $exe"
}

case ${1:-} in
'')
    find_tools
    check_program dev debug
    ;;
--release)
    find_tools
    check_program release release
    ;;
--cargo-test)
    find_tools
    start_wine
    CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine cargo test --locked --target "$target" "${@:2}"
    ;;
*)
    echo "Usage: $0 [--release | --cargo-test [ARG…]]" >&2
    exit 2
    ;;
esac
