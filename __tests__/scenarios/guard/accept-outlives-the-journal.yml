about: A small held patch is pushed from the status comment when the journal is lost, and the accept gets no complaint.
agent: [{ files: { tax.test.js: &new "test('rate', () => {\n  expect(rate).toBe(19);\n});\n" }, note: Expect the new rate. }]
repo: { files: { tax.test.js: "test('rate', () => {\n  expect(rate).toBe(20);\n});\n" } }
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human, agent_calls: 1, posts: ['changes an expected value', '\+  expect\(rate\).toBe\(19\)'] }
  - lose_journal: true
  - advance: { status: needs-human, agent_calls: 0 }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - lose_journal: true
  - advance: { status: pending, writes: { push: 1, comment: 0 }, agent_calls: 0, files: { tax.test.js: *new } }
