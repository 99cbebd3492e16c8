# Copilot CLI repairs failures, findings and conflicts. It is installed on first need.
# The commands that it runs can read its key, so that is a token that can only call Copilot.
name: babysit
on: # zizmor: ignore[dangerous-triggers] an event only wakes it, and it runs no fork's code
  workflow_run:
    workflows: [CI, Copilot, Copilot code review, Running Copilot Code Review] # CI: your workflow
    types: [completed]
  pull_request: { types: [labeled] }
  issue_comment: { types: [created] }
  workflow_dispatch: { inputs: { pr: { description: A PR to advance } } }
  schedule:
    - cron: '7 * * * 1-5' # hourly on weekdays, in UTC
    - cron: '7 0,1,12 * * 6' # Friday is not over in America
    - cron: '7 8,20-23 * * 0' # Monday begins in the Pacific
permissions: {}

jobs:
  sweep:
    # No job for a skipped run, a tag such as v1.2.3, a label that is not ours or whose run gets
    # no secrets, or a comment that is not a person's command on a PR.
    if: >-
      github.event.workflow_run.conclusion != 'skipped' &&
      github.event.workflow_run.event != 'release' &&
      !(github.event.workflow_run.event == 'push' && !github.event.workflow_run.pull_requests[0] &&
        github.event.workflow_run.head_branch != github.event.repository.default_branch &&
        contains(github.event.workflow_run.head_branch, '.') &&
        !contains(github.event.workflow_run.head_branch, '/') &&
        !endsWith(github.event.workflow_run.head_branch, '.x')) &&
      (!github.event.label || github.event.label.name == 'babysit' &&
        github.event.pull_request.head.repo.full_name == github.repository &&
        github.event.sender.login != 'dependabot[bot]') &&
      (!github.event.comment || github.event.issue.pull_request &&
        contains(github.event.comment.body, '/babysit') && github.event.comment.user.type != 'Bot')
    runs-on: ubuntu-slim
    timeout-minutes: 15
    # A waiting sweep is replaced by the next of its group. A fork's run names no PR, only a commit.
    concurrency: >-
      babysit-sweep-${{ inputs.pr || github.event.number || github.event.issue.number ||
      github.event.workflow_run.pull_requests[0].number ||
      github.event.workflow_run.event != 'push' && github.event.workflow_run.head_sha || 'all' }}
    permissions:
      actions: write # to delete its own older state
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      prs: ${{ steps.sweep.outputs.prs }}
      may-run-code: ${{ steps.sweep.outputs.may-run-code }}
    steps:
      - id: sweep
        uses: org/babysit-pr@v1 # zizmor: ignore[unpinned-uses] the tag brings its fixes
        with:
          command: sweep
          agent: copilot

  advance: # zizmor: ignore[secrets-outside-env] an environment's branch rule would refuse a label's run
    needs: sweep
    if: needs.sweep.outputs.prs != '[]'
    runs-on: ${{ contains(fromJSON(needs.sweep.outputs.may-run-code), matrix.pr) && 'ubuntu-latest' || 'ubuntu-slim' }}
    timeout-minutes: 60 # it stops its own work after 50
    strategy:
      fail-fast: false
      max-parallel: 4
      matrix: { pr: '${{ fromJSON(needs.sweep.outputs.prs) }}' }
    concurrency: { group: 'babysit-pr-${{ matrix.pr }}', cancel-in-progress: false }
    permissions: # used until the App is set up, which needs the same
      actions: write
      checks: read
      contents: write
      issues: write
      pull-requests: write
      statuses: read
    env:
      MAY_RUN_CODE: ${{ contains(fromJSON(needs.sweep.outputs.may-run-code), matrix.pr) }}
    steps: # give each that installs a tool `if: env.MAY_RUN_CODE == 'true'`
      - id: app
        if: vars.BABYSIT_CLIENT_ID
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.BABYSIT_CLIENT_ID }}
          private-key: ${{ secrets.BABYSIT_PRIVATE_KEY }}
      - uses: org/babysit-pr@v1 # zizmor: ignore[unpinned-uses] the tag brings its fixes
        with:
          pr: ${{ matrix.pr }}
          may-run-code: ${{ env.MAY_RUN_CODE }}
          github-token: ${{ steps.app.outputs.token || github.token }}
          agent: copilot
          agent-key: ${{ secrets.COPILOT_GITHUB_TOKEN }}
