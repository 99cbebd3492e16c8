import { posix } from 'node:path';
import { ACTION, indent, withAgent, WORKFLOW_PATH, type WorkflowOptions } from './workflow.js';

/** The workflow that runs the PR's code and the model. Its first job gets no token that can write. */
export function repairWorkflow({
  agent,
  toolchain,
  schedule,
}: Pick<WorkflowOptions, 'agent' | 'toolchain' | 'schedule'>): string {
  const repair = `- uses: ${ACTION}
  with:
    command: repair`;
  return `name: babysit-repair
run-name: 'Repair #\${{ inputs.pr }} \${{ inputs.id }}' # an advance finds its run by this
on:
  workflow_dispatch:
    inputs:
      pr: { description: Only babysit-pr starts this workflow, required: true }
      id: { description: Names the order, required: true }
      order: { description: The work to do, required: true }
permissions: {}
cache-mode: none # release builds restore this cache; actionlint may need -ignore cache-mode

jobs:
  repair:${agent === 'none' || agent === 'copilot-cloud' ? '' : ' # zizmor: ignore[secrets-outside-env] the model needs its key'}
    runs-on: ${schedule.runners.advance}
    timeout-minutes: 60 # it stops its own work after 50
    permissions: { contents: read }
    steps:
${indent(6, [toolchain, ...withAgent(agent, [repair])])}

  wake:
    # GitHub tells no workflow of the end of a run that a workflow's token has started.
    needs: repair
    if: always()
    runs-on: ${schedule.runners.sweep}
    timeout-minutes: 5
    permissions: { actions: write }
    steps:
      - run: >-
          curl --fail-with-body --silent --header "Authorization: Bearer $TOKEN" --data "$BODY"
          "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/workflows/${posix.basename(WORKFLOW_PATH)}/dispatches"
        env:
          TOKEN: \${{ github.token }}
          BODY: '{ "ref": \${{ toJSON(github.ref) }}, "inputs": { "pr": \${{ toJSON(inputs.pr) }} } }'
`;
}
