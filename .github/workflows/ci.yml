name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      # A fixed version, so that a new clippy lint cannot fail an unrelated change.
      - run: |
          rustup toolchain install 1.96 --profile minimal --component clippy,rustfmt
          rustup default 1.96
      - uses: actions/cache@v4
        with:
          path: ~/.cache/gridhall
          key: tools-${{ runner.os }}-${{ hashFiles('dev', 'scripts/commands/lint.ts') }}
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results
