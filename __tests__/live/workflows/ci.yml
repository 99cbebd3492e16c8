# A stand-in for a project's CI.
name: CI
run-name: ${{ inputs.ticket || 'CI' }}
on:
  pull_request:
  push: { branches: [live-suite-tag-run], tags: ['**'] }
  workflow_dispatch:
    inputs:
      ticket: { description: Names the run }
      exit: { description: The exit code of its job }
permissions: {}

jobs:
  test:
    runs-on: ubuntu-slim
    timeout-minutes: 5
    steps:
      - run: exit "$CODE"
        env: { CODE: "${{ inputs.exit || '0' }}" }
