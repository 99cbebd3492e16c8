about: Only a writer's amendment changes a gate, which is then run again.
inputs: { manifest: plan.md }
repo:
  files:
    plan.md: |
      # Definition: The answer

      ### AC-1.1 — The answer is exported

      Run `grep -q 42 src/answer.js`.

      Deterministic gate.
prs:
  - files: { src/answer.js: "export default 42;\n" }
    comments:
      - { by: outsider, body: '/babysit amend AC-1.1 Run `grep -q 43 src/answer.js`.' }
      - { by: maintainer, body: 'AC-1.1 should run `grep -q 43 src/answer.js`.' }
steps:
  - advance: { status: ready }
  - add: { comments: [{ by: maintainer, body: '/babysit amend AC-1.1 Run `grep -q 43 src/answer.js`.' }] }
  - advance: { status: needs-human, says: [AC-1.1] }
