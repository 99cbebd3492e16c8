# One job and no schedule: a PR advances when its CI or Copilot's review ends, or when you ask.
# A command or a wait that has run out is noticed only then.
name: babysit
on:
  workflow_run: { workflows: [CI, Copilot], types: [completed] } # CI: the name of your workflow
  workflow_dispatch: { inputs: { pr: { description: The number of the PR, required: true } } }
permissions: {}

jobs:
  advance:
    # GitHub names no PR for a fork's run. Advance a fork's PR by hand, or use babysit.yml.
    if: inputs.pr || github.event.workflow_run.pull_requests[0]
    runs-on: ubuntu-latest
    concurrency:
      group: babysit-pr-${{ inputs.pr || github.event.workflow_run.pull_requests[0].number }}
      cancel-in-progress: false
    steps:
      - id: app
        uses: actions/create-github-app-token@v3
        with:
          client-id: ${{ vars.BABYSIT_CLIENT_ID }}
          private-key: ${{ secrets.BABYSIT_PRIVATE_KEY }}
          permission-actions: write # to read logs, rerun jobs and keep the journal
          permission-checks: read
          permission-contents: write # to push, update the branch and resolve threads
          permission-issues: write # to read linked issues, and file one for `/babysit plan`
          permission-pull-requests: write # to comment, reply and request reviews
          permission-statuses: read
      - uses: org/babysit-pr@v1
        with:
          github-token: ${{ steps.app.outputs.token }}
