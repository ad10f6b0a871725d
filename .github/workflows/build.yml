# Tests on Linux, Windows and macOS. A tag such as v0.2.0 also gets a release, with a program for each.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Test
        run: |
          # The tests hold many sockets, and macOS allows few open files unless it is asked.
          if [ "$RUNNER_OS" = macOS ]; then ulimit -n 4096; fi
          cargo test --locked --no-fail-fast

  program:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # With musl, the program needs no C library, so it runs on old systems too.
          - system: ubuntu-latest
            targets: x86_64-unknown-linux-musl
          - system: windows-latest
            targets: x86_64-pc-windows-msvc
          - system: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - if: runner.os == 'Linux'
        run: sudo apt-get update -q && sudo apt-get install -qy musl-tools
      - name: Build
        env:
          TARGETS: ${{ matrix.targets }}
        run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo build --locked --release --target "$target"
          done
          mkdir downloads

      # A bare file would lose its right to be run, on Linux and macOS.
      - name: Pack for Linux
        if: runner.os == 'Linux'
        run: |
          cp target/*/release/huset .
          tar -czf downloads/huset-linux-x86_64.tar.gz huset LICENSE-*
      - name: Pack for macOS, with both processors in one file
        if: runner.os == 'macOS'
        run: |
          lipo -create -output huset target/*/release/huset
          codesign --force --sign - huset
          zip downloads/huset-macos.zip huset LICENSE-*
      # No archive, since a program that is started inside one keeps its data in a temporary folder.
      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: |
          cp target/*/release/huset.exe .
          cp huset.exe downloads

      - name: Try the program
        run: |
          if [ "$(./huset --version)" != "huset ${GITHUB_REF_NAME#v}" ]; then
            echo "The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi
          ./huset test tests/transcripts
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}
          path: downloads
          if-no-files-found: error

  # The only job that may write. It runs none of the project's code, nor its dependencies'.
  release:
    needs: [test, program]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum huset* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes huset* SHA256SUMS
