name: App token
description: Stands in for actions/create-github-app-token, and gets its token from the test.
inputs:
  client-id: { description: The App., required: true }
  private-key: { description: Its key., required: true }
outputs:
  token: { description: A token of the simulated GitHub. }
runs: { using: node24, main: main.mjs }
