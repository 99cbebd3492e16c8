about: A branch becomes hands-off while a patch is held for it. An accept does not push there.
agent: [{ files: { tax.test.js: "test('rate', () => {\n  expect(rate).toBeTruthy();\n});\n" } }]
repo: { files: { tax.test.js: &strict "test('rate', () => {\n  expect(rate).toBe(20);\n});\n" } }
prs:
  - head: tax
    runs: [{ jobs: { test: { result: failure, log: "FAIL tax.test.js\n  ● rate" } } }]
steps:
  - advance: { status: needs-human, says: is held }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - inputs: { hands-off-branches: tax }
    advance: { says: the branch is hands-off, writes: any, files: { tax.test.js: *strict } }
  - say: Without that setting, the same accept is carried out.
    advance: { writes: { push: 1 }, agent_calls: 0 }
