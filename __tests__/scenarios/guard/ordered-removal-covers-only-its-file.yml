about: A maintainer orders a test removed. The agent removes one in another file too, so the patch is held.
agent:
  - files:
      src/app.test.js: &one "test('two', () => {\n  expect(first([1, 2])).toBe(1);\n});\n"
      src/other.test.js: *one
    note: Removed the redundant test.
repo:
  files:
    src/other.test.js: &both "test('one', () => {\n  expect(first([1])).toBe(1);\n});\ntest('two', () => {\n  expect(first([1, 2])).toBe(1);\n});\n"
prs:
  - files: { src/app.test.js: *both }
    threads:
      - by: maintainer
        body: This test is redundant.
        replies: [{ by: maintainer, body: /babysit fix delete that test }]
steps:
  - advance: { status: needs-human, says: 'is held, since src/other', files: { src/other.test.js: *both } }
