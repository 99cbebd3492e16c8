about: A failure that only a person can mend is given to no fixer, and is not rerun.
inputs: { fix-command: echo changed > src/feature-1.js }
agent: [{ files: { src/feature-1.js: "export {};\n" } }]
prs:
  - runs:
      - jobs:
          deploy: { result: failure, log: '##[error]Input required and not supplied: token' }
steps:
  - advance: { status: needs-human, agent_calls: 0, posts: [Input required and not supplied] }
