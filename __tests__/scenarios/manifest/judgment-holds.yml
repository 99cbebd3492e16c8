about: A judgment that passed holds through a small change and a merge of the base, until a new code file.
inputs: { manifest: plan.md, update-branch: always }
agent: [{ note: It names the file., answer: { outcome: passed, citations: [{ path: src/app.js, line: 1 }] } }]
repo:
  files:
    plan.md: |
      # Definition: Clear errors

      ### INV-G1 — Every error names its cause

      Done when no message in the change is a bare code.

      Judgment gate.
prs: [{ files: { src/app.js: "throw new Error('No such file');\n" } }]
steps:
  - advance: { status: ready, agent_calls: 1, posts: ['INV-G1.*src/app\.js:1'] }
  - push: { src/app.js: "throw new Error('No such file.');\n" }
  - base: { files: { src/other.js: "export {};\n" } }
  - ci: { test: success }
  - advance: { agent_calls: 0, writes: { update-branch: 1 } }
  - ci: { test: success }
  - advance: { status: ready, agent_calls: 0 }
  - push: { src/more.js: "export {};\n" }
  - ci: { test: success }
  - advance: { status: ready, agent_calls: 1 }
