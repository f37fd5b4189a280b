# What every change must pass. pages.yml runs it for each push to main.
name: Checks

on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    name: Lint and every test, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # Debian, as the tests use its Chromium, Caddy and PostgreSQL.
    container:
      image: python:${{ matrix.python }}-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # The checkout is another user's, and one check installs from it with git.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  others:
    name: Tests with no browser, ${{ matrix.system }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --requirement requirements-dev.txt --editable .
      - run: python -m pytest -n 3 --no-fold-skipped --ignore tests/browser --ignore tests/travel

  # Players may have a newer Python than the tests' libraries allow.
  newest:
    name: A game on the newest Python, ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: 3.x
          check-latest: true
      - run: python -m pip install .
      - run: trouble play --seat red=bot:expert --seat blue=bot:gentle --save game.json
      - run: trouble review game.json --plain
