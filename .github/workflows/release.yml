name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  SDL_AUDIODRIVER: dummy

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      # conda-forge's Python is built for an old glibc; the runner's own is not.
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: portable
          create-args: --channel conda-forge python=3.11
      - run: micromamba run --name portable python build.py package
      - run: python3 build.py test tests/freezing/linux_build.py -n 0
      - run: mv dist/elevens dist/elevens-linux-x86_64
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/elevens-linux-x86_64
            dist/*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build.py package
      - run: dist/elevens.exe selftest
      - run: dist/elevens-and-eights/elevens-console.exe selftest
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: |
            dist/elevens.exe
            dist/*.zip
          if-no-files-found: error

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build.py package
      - run: '"dist/Elevens & Eights.app/Contents/MacOS/elevens" selftest'
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/*.zip
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
