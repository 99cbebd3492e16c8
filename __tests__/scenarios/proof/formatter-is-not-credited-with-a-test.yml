about: A formatter that happens to change a file has not fixed a failing test.
inputs: { fix-command: "perl -pi -e 's/ +$//' a.js" }
prs:
  - files: { a.js: "let a = 1;  \n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● a" } } }]
steps:
  - advance: { status: needs-human, says: nothing to do with this failure }
