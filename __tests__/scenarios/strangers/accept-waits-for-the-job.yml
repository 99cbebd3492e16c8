about: An accept that comes while a job works on something else is not called unknown, and is carried out afterwards.
inputs: { repair-job: separate, fixes: offer }
agent:
  - { files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }
  - { outcome: stuck, note: The name is unclear. }
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending }
  - work: true
  - advance: { status: needs-human }
  - ci: { lint: { result: failure, command: "echo 'error: bad name'; exit 1", log: 'error: bad name' } }
  - advance: { status: pending, posts: ^dispatch }
  - add: { comments: [{ by: author, body: /babysit accept $QUESTION }] }
  - advance: { status: pending, never_posts: Nothing that is open }
  - work: true
  - advance: { writes: { push: 1 }, files: { src/tax.js: *right } }
