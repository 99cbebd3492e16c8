# The workflow's token exists only inside a job, so this job sends one request for the suite.
name: call
run-name: ${{ inputs.ticket }}
on:
  workflow_dispatch:
    inputs:
      ticket: { description: Names the run }
      request: { description: 'Its method, path and body, as JSON' }
permissions:
  actions: write
  checks: read
  contents: write
  issues: write
  pull-requests: write
  statuses: read

jobs:
  call:
    runs-on: ubuntu-slim
    timeout-minutes: 5
    steps:
      - env: { REQUEST: '${{ inputs.request }}', TOKEN: '${{ github.token }}' }
        run: |
          node --input-type=module <<'END'
          const { method, path, body } = JSON.parse(process.env.REQUEST);
          const response = await fetch(process.env.GITHUB_API_URL + path, {
            method,
            headers: { authorization: 'Bearer ' + process.env.TOKEN },
            body: JSON.stringify(body),
          });
          const text = await response.text();
          console.log('reply', JSON.stringify({ status: response.status, body: text && JSON.parse(text) }));
          END
