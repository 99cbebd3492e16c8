name: CI
on:
  push: { branches: [main] }
  pull_request:
  workflow_call:
permissions: {}

jobs:
  test:
    runs-on: ubuntu-24.04 # Its image has conda.
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix: { node: [20, 24] }
    concurrency:
      group: test-${{ github.ref }}-${{ matrix.node }}
      cancel-in-progress: ${{ github.event_name == 'pull_request' }}
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: '${{ matrix.node }}', package-manager-cache: false }
      - run: .ci/run
