about: A repair whose runner is lost counts as an attempt, although no journal was saved.
inputs: { max-fix-attempts: 1 }
agent: [{ outcome: stuck, note: It needs a decision. }]
prs:
  - files: { a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● a" } } }]
steps:
  - { advance: { agent_calls: 1 }, fault: { at: comment, then: kill } }
  - advance: { status: needs-human, agent_calls: 0, says: [its run ended before the repair did] }
