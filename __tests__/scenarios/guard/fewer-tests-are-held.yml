about: A patch after which the reproduced step runs fewer tests is held, however it did that.
agent: [{ files: { cases.txt: "good\n" }, note: Drop the odd case. }]
repo:
  files:
    cases.txt: "good\nbad\n"
    run.sh: |
      if grep -q bad cases.txt; then printf 'FAIL a.test.js\n  ● bad\nTests: 1 failed, 1 passed, 2 total\n'; exit 1; fi
      echo 'Tests: 1 passed, 1 total'
prs: [{ runs: [{ jobs: { test: { result: failure, command: sh run.sh, log: "FAIL a.test.js\n  ● bad\nTests: 1 failed, 1 passed, 2 total" } } }] }]
steps:
  - advance: { status: needs-human, agent_calls: 1, says: now runs 1 test in place of 2 }
