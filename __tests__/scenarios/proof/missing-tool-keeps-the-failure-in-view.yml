about: A tool that setup-command lacks is the maintainers' question, beside the CI failure.
inputs: { setup-command: no-such-installer }
agent: [{ outcome: stuck }]
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● adds up" } } }] }]
steps:
  - advance: { status: needs-human, agent_calls: 0, posts: ['adds up.*needs a tool', 'Whose move:\*\* maintainers'] }
