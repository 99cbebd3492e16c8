about: A repair of a gate may not return to a tree on which that gate has failed.
inputs: { manifest: plan.md }
agent:
  - files: { src/answer.js: "export default 40;\n" }
  - files: { src/answer.js: "export default 41;\n" }
repo:
  files:
    plan.md: |
      # Definition: The answer

      ### AC-1.1 — The answer is exported

      Run `grep -q 42 src/answer.js`.

      Deterministic gate.
prs: [{ files: { src/answer.js: "export default 41;\n" } }]
steps:
  - advance: { status: pending, writes: { push: 1 } }
  - ci: { test: success }
  - advance: { status: needs-human, says: [AC-1.1] }
