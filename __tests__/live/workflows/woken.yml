# Each run shows in its name which attempt of CI woke it. Only one probe needs its job.
name: woken
run-name: after ${{ github.event.workflow_run.id }}.${{ github.event.workflow_run.run_attempt }}
on:
  workflow_run: { workflows: [CI], types: [completed] }
permissions:
  actions: read
  checks: read
  contents: read
  issues: write
  pull-requests: write
  statuses: read

jobs:
  advance:
    if: >-
      github.event.workflow_run.head_branch == 'live-suite-read-only-cache' &&
      github.event.workflow_run.pull_requests[0]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with: { persist-credentials: false }
      - uses: ./action
        with:
          pr: ${{ github.event.workflow_run.pull_requests[0].number }}
          select: all
          journal: cache
          copilot-review: 'off'
