# Runs the action when a probe asks. The standard triggers would let it act on other probes' PRs.
name: babysit
run-name: ${{ inputs.ticket }}
on:
  workflow_dispatch:
    inputs:
      ticket: { description: Names the run }
      runner: { description: The label of its runner, default: ubuntu-slim }
      command: { description: Passed to the action }
      pr: { description: Passed to the action }
      verify-command: { description: Passed to the action }
permissions:
  actions: write
  checks: read
  contents: write
  issues: write
  pull-requests: write
  statuses: read

jobs:
  babysit:
    runs-on: ${{ inputs.runner }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with: { persist-credentials: false }
      # The action deletes its own older artifacts, which must not pass for GitHub's doing.
      - if: github.run_attempt == 1
        uses: ./action
        with:
          command: ${{ inputs.command }}
          pr: ${{ inputs.pr }}
          verify-command: ${{ inputs.verify-command }}
          select: all
          apply-suggestions: writers
          reproduce: false
          copilot-review: 'off'
