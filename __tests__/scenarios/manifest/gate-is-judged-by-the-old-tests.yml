about: A patch that makes a gate pass only by changing what its command expects is held.
inputs: { manifest: plan.md }
repo:
  files:
    greet.sh: "echo Hello\n"
    tests/expected/greeting.txt: &kept "Hello\n"
    tests/run.sh: "sh greet.sh | head -n 1 | cmp -s - tests/expected/greeting.txt\n"
    plan.md: |
      # Definition: The greeting

      ### AC-1.1 — It greets

      Run `sh tests/run.sh`.

      Deterministic gate.
prs: [{ files: { greet.sh: "echo Helo\n" } }]
agent: [{ files: { tests/expected/greeting.txt: "Helo\n" }, note: Follow the new output. }]
steps:
  - advance:
      status: needs-human
      says: [changes what sh tests/run.sh checks]
      files: { tests/expected/greeting.txt: *kept }
