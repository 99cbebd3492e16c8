about: A finding that is dropped while the job works gets no commit.
inputs: { repair-job: separate }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    threads: [{ by: coderabbit, body: The rate is out of date. }]
steps:
  - advance: { status: pending }
  - add: { replies: [{ by: maintainer, body: /babysit drop }] }
  - work: true
  - advance: { writes: { reply: 1, resolve: 1, request-review: 0 }, files: { src/tax.js: *wrong } }
