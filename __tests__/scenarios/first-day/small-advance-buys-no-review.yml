about: An advance that leaves a repair to the next one requests no review of the head that is about to go.
inputs: { copilot-review: required, verify-command: 'true' }
agent: [{ files: { src/a.js: "const a = 2;\n" }, note: Use 2. }]
prs:
  - files: { src/a.js: "const a = 1;\n" }
    threads: [{ by: maintainer, path: src/a.js, line: 1, body: This must be 2. }]
steps:
  - advance: { status: pending, writes: {} }
    inputs: { may-run-code: false }
  - advance: { status: pending, writes: { push: 1, reply: 1, request-review: 1 } }
