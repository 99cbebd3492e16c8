about: A finding that asks for a test is fixed by a change to a test file alone.
agent: [{ files: { src/feature-1.test.js: "test('empty', () => expect(sum([])).toBe(0));\n" } }]
prs: [{ threads: [{ by: lint-bot, body: The empty list has no test. }] }]
steps:
  - advance: { agent_calls: 1, writes: { push: 1, reply: 1, resolve: 1 } }
