name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: Tests on Linux
    runs-on: ubuntu-latest
    container: swift:6.3
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: make test
        run: .ci/run

  macos:
    name: Demo on macOS
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: make build
      - run: .build/debug/tender demo
