about: Without a journal too, a fix that the author took off is a question, and is only made again after a resume.
inputs: { journal: none }
agent: [{ files: { a.js: "let size;\n" } }]
prs: [{ runs: [{ jobs: &red { test: { result: failure, log: "FAIL a.test.js\n  ● size" } } }] }]
steps:
  - advance: { writes: { push: 1 } }
  - rewind: 1
  - ci: *red
  - advance: { status: needs-human, agent_calls: 0, says: was taken off the branch }
  - add: { comments: [{ by: maintainer, body: /babysit resume }] }
  - advance: { writes: { push: 1 } }
