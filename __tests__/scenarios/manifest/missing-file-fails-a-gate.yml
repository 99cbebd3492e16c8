about: A gate that fails because a file is missing goes to repair, though its note names that file.
inputs: { manifest: plan.md }
agent:
  - { note: There is no docs/errors.md., answer: { outcome: failed } }
  - { note: Describe the errors., files: { docs/errors.md: "# Errors\n" } }
repo:
  files:
    plan.md: |
      # Definition: Clear errors

      ### AC-1.1 — The errors are documented

      Done when docs/errors.md describes each one.

      Judgment gate.
steps:
  - advance: { status: pending, agent_calls: 2, writes: { push: 1 } }
