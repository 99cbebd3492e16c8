about: A held patch is not pushed onto a later head, and an outsider cannot release it.
agent:
  - { files: { tax.test.js: "test('rate', () => {\n  expect(rate).toBeTruthy();\n});\n" } }
  - { outcome: stuck, note: It needs a decision. }
repo: { files: { tax.test.js: "test('rate', () => {\n  expect(rate).toBe(20);\n});\n" } }
prs: [{ runs: [{ jobs: &red { test: { result: failure, log: "FAIL tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human }
  - add: { comments: [{ by: outsider, body: /babysit accept $QUESTION }] }
  - advance: { status: needs-human, agent_calls: 0 }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - push: { notes.md: "more\n" }
  - ci: *red
  - advance: { status: needs-human, agent_calls: 1 }
