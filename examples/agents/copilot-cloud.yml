# Each round of repairs becomes one @copilot comment, and Copilot's cloud agent does the work.
# It ignores bots, so the token is that of a user who may use it, in place of an App's.
name: babysit
on:
  workflow_run: { workflows: [CI, Copilot, Copilot cloud agent], types: [completed] }
  pull_request: { types: [labeled] }
  issue_comment: { types: [created] }
  schedule: [{ cron: '7,37 * * * *' }]
  workflow_dispatch: { inputs: { pr: { description: A PR to advance } } }
permissions: {}

jobs:
  sweep:
    if: >-
      (!github.event.label || github.event.label.name == 'babysit' &&
        github.event.pull_request.head.repo.full_name == github.repository) &&
      (!github.event.comment || github.event.issue.pull_request &&
        contains(github.event.comment.body, '/babysit'))
    runs-on: ubuntu-latest
    concurrency: >-
      babysit-sweep-${{ inputs.pr || github.event.number || github.event.issue.number ||
      github.event.workflow_run.pull_requests[0].number || 'all' }}
    permissions:
      actions: write # to delete its own older state
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs: { prs: '${{ steps.sweep.outputs.prs }}' }
    steps:
      - id: sweep
        uses: org/babysit-pr@v1
        with:
          command: sweep
          agent: copilot-cloud

  advance:
    needs: sweep
    if: needs.sweep.outputs.prs != '[]'
    runs-on: ubuntu-latest
    strategy: { fail-fast: false, matrix: { pr: '${{ fromJSON(needs.sweep.outputs.prs) }}' } }
    concurrency: { group: 'babysit-pr-${{ matrix.pr }}', cancel-in-progress: false }
    steps:
      # The token writes actions, contents, issues and pull requests, and reads checks and statuses.
      - uses: org/babysit-pr@v1
        with:
          pr: ${{ matrix.pr }}
          github-token: ${{ secrets.BABYSIT_USER_TOKEN }}
          agent: copilot-cloud
