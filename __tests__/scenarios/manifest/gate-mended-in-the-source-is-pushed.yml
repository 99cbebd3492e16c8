about: A patch that mends a gate in the source is pushed, also when it adds to the tests' data.
inputs: { manifest: plan.md }
repo:
  files:
    greet.sh: "echo Hi\n"
    tests/expected/greeting.txt: "Hello\n"
    tests/run.sh: "sh greet.sh | head -n 1 | cmp -s - tests/expected/greeting.txt\n"
    plan.md: |
      # Definition: The greeting

      ### AC-1.1 — It greets

      Run `sh tests/run.sh`.

      Deterministic gate.
prs: [{ files: { greet.sh: "echo Helo\n" } }]
agent:
  - files: &fixed { greet.sh: "echo Hello\necho Bye\n", tests/expected/farewell.txt: "Bye\n" }
    note: Spell the greeting right.
steps:
  - advance: { status: pending, writes: { push: 1 }, files: *fixed }
