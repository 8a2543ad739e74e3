# Colab and unpinned libraries change without a push. This has a file of its own, because GitHub
# switches off a file with a schedule after 60 quiet days, and publishing must not stop with it.
name: Weekly

on:
  workflow_dispatch:
  push:
    paths: # what those checks depend on here
      - pyproject.toml
      - hatch_build.py
      - tests/outside/**
      - src/pencilpress/notebooks/install_cell.py
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian, whose Chromium .ci/run installs
    env:
      COLAB_FREEZE: /tmp/colab.txt
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version-file: .config/node-version
      - run: curl -fsSLo "$COLAB_FREEZE" https://raw.githubusercontent.com/googlecolab/backend-info/HEAD/pip-freeze.txt
      - run: bash .ci/run outside
