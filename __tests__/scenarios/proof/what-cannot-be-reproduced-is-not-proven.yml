about: A fix for a step that has a secret, ran on Windows or fails otherwise here is pushed, and called not proven.
agent: [{ files: { a.js: "let a = 0;\n" }, note: Start the count at zero. }]
prs:
  - files: { a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, command: 'check --key ***', log: &log "FAIL a.test.js\n  ● a" } } }]
  - files: { a.js: "let a = 1;\n" }
    runs: [{ jobs: { test (windows-latest): { result: failure, command: 'true', log: *log } } }]
  - files: { a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, command: 'printf "FAIL b.test.js\n  ● b\n"; sh -c false', log: *log } } }]
steps:
  - advance: { writes: { push: 1 }, posts: 'not proven, since the step uses a secret' }
  - { pr: 2, advance: { writes: { push: 1 }, posts: 'not proven, since the job ran on another' } }
  - { pr: 3, advance: { writes: { push: 1 }, posts: 'not proven, since the step fails in another way' } }
