about: A resolution that drops the test which the base added is refused.
agent:
  - files: { a.test.js: "test('pr', () => {\n  expect(pr()).toBe(1);\n});\n" }
    note: Keep ours.
repo: { files: { a.test.js: "// tests\n" } }
prs: [{ files: { a.test.js: "test('pr', () => {\n  expect(pr()).toBe(1);\n});\n" } }]
steps:
  - base: { files: { a.test.js: "test('base', () => {\n  expect(base()).toBe(2);\n});\n" } }
  - advance: { status: needs-human, says: [a.test.js] }
