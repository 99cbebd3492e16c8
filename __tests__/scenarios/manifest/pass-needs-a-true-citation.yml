about: A pass that cites nothing, or a line that does not exist, is no pass.
inputs: { manifest: plan.md }
agent:
  - answer: { outcome: passed }
  - answer: { outcome: passed, citations: [{ path: src/feature-1.js, line: 900 }] }
repo:
  files:
    plan.md: |
      # Definition: Clear errors

      ### INV-G1 — Every error names its cause

      Done when no message in the change is a bare code.

      Judgment gate.
steps:
  - advance: { status: needs-human, agent_calls: 2, says: [INV-G1] }
