about: After the last attempt, a writer's resume allows another.
inputs: { max-fix-attempts: 1 }
agent: [{ files: { src/tax.js: "first\n" } }, { files: { src/tax.js: "second\n" } }]
prs: [{ runs: [{ jobs: &red { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { writes: { push: 1 } }
  - ci: *red
  - advance: { status: needs-human, agent_calls: 0 }
  - add: { comments: [{ by: maintainer, body: /babysit resume }] }
  - advance: { status: pending, writes: { push: 1 }, files: { src/tax.js: "second\n" } }
