# This has been checked with actionlint, but never run.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-24.04
          - system: macos-15
          - system: windows-2025
            markers: not window # these machines have no OpenGL 3.3
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false # samples are compared byte for byte
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/packages
      - name: Compile the kernels once, not once in each test process
        run: python go.py sim --seconds 1
      - run: python go.py test -m "$MARKERS"
        env:
          MARKERS: ${{ matrix.markers }}

  package:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, macos-15, windows-2025] # a Linux build needs a glibc as new as its builder's
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python go.py package --out dist
      - name: Pack it, keeping links and modes
        working-directory: dist
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a godash-Windows.zip godash
          else
            tar -czf "godash-$RUNNER_OS.tar.gz" godash
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: godash-${{ runner.os }}
          path: dist/godash-*
          if-no-files-found: error
