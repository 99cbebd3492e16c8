name: Faults
on:
  schedule: [{ cron: '17 4 * * 1' }]
  workflow_dispatch:
permissions: {}

jobs:
  faults:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    concurrency:
      group: faults-${{ github.ref }}
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with: { persist-credentials: false }
      - uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
        with: { node-version: 24, package-manager-cache: false }
      - run: npm ci
      - run: npm run test:faults
