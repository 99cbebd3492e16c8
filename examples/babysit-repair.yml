# Runs the PR's code and the model where nothing can be written: for forks, and for repair-job: separate.
name: babysit-repair
run-name: 'Repair #${{ inputs.pr }} ${{ inputs.id }}' # an advance finds its run by this
on:
  workflow_dispatch:
    inputs:
      pr: { description: Only babysit-pr starts this workflow, required: true }
      id: { description: Names the order, required: true }
      order: { description: The work to do, required: true }
permissions: {}
cache-mode: none # release builds restore this cache; actionlint may need -ignore cache-mode

jobs:
  repair: # zizmor: ignore[secrets-outside-env] the model needs its key
    runs-on: ubuntu-latest
    timeout-minutes: 60 # it stops its own work after 50
    permissions: { contents: read }
    steps:
      - uses: org/babysit-pr@v1 # zizmor: ignore[unpinned-uses] the tag brings its fixes
        with:
          command: repair
          agent-key: ${{ secrets.ANTHROPIC_API_KEY }}

  wake:
    # GitHub tells no workflow of the end of a run that a workflow's token has started.
    needs: repair
    if: always()
    runs-on: ubuntu-slim
    timeout-minutes: 5
    permissions: { actions: write }
    steps:
      - run: >-
          curl --fail-with-body --silent --header "Authorization: Bearer $TOKEN" --data "$BODY"
          "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/babysit.yml/dispatches"
        env:
          TOKEN: ${{ github.token }}
          BODY: '{ "ref": ${{ toJSON(github.ref) }}, "inputs": { "pr": ${{ toJSON(inputs.pr) }} } }'
