about: A fix command on a held patch's question sends the agent back with the guidance.
agent:
  - { files: { tax.test.js: "test('rate', () => {\n  expect(rate).toBeTruthy();\n});\n" } }
  - { files: { tax.js: &right "export const rate = 20;\n" }, note: Use the current rate. }
repo: { files: { tax.js: "export const rate = 1;\n", tax.test.js: &test "test('rate', () => {\n  expect(rate).toBe(20);\n});\n" } }
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit fix $QUESTION change the source }] }
  - advance: { writes: { push: 1, comment: 0 }, agent_calls: 1, files: { tax.js: *right, tax.test.js: *test } }
