about: An advance that leaves a repair to the next one does not update the branch first.
inputs: { update-branch: always, verify-command: 'true' }
agent: [{ files: { src/a.js: "const a = 2;\n" }, note: Use 2. }]
prs:
  - files: { src/a.js: "const a = 1;\n" }
    threads: [{ by: maintainer, path: src/a.js, line: 1, body: This must be 2. }]
steps:
  - base: { files: { z: z } }
  - advance: { status: pending, writes: {} }
    inputs: { may-run-code: false }
  - advance: { status: pending, writes: { push: 1, reply: 1 } }
  - advance: { status: pending, writes: { update-branch: 1 } }
