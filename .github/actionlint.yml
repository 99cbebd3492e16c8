paths:
  'examples/**':
    ignore:
      # actionlint 1.7.12 knows this action as it was before 3.1, where client-id replaced app-id.
      - 'missing input "app-id" .* "actions/create-github-app-token@v3"'
      - 'input "client-id" is not defined in action "actions/create-github-app-token@v3"'
  examples/agents/copilot.yml:
    ignore:
      # The permission is newer than actionlint 1.7.12.
      - 'unknown permission scope "copilot-requests"'
