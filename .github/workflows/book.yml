name: Book

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian, whose Chromium .ci/run installs
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version-file: .config/node-version
      - run: bash .ci/run

  # It waits only for nbval and the build. The tests run beside it.
  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    env:
      BYPENCIL_DIARY: ${{ vars.BYPENCIL_DIARY || 'human' }}
      BYPENCIL_PUBLISH_GAMES: ${{ vars.BYPENCIL_PUBLISH_GAMES }}
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version-file: .config/node-version
      - uses: actions/cache@v5
        if: env.BYPENCIL_DIARY == 'human'
        with:
          path: ~/.cache/bypencil/pusht.zip
          key: human-diary-63d52a114a3f # the start of its checksum
      - run: make nbval
      - run: make book
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html
      - id: deploy
        uses: actions/deploy-pages@v5
