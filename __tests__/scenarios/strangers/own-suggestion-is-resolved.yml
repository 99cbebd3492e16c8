about: Our suggestion for an earlier head does not keep the PR waiting for a resolved thread.
inputs: { forks: approved }
repo:
  resolve_threads: true
prs:
  - files: { src/tax.js: "exports.rate = 19;\n" }
    runs: [ { jobs: { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } } ]
    author: outsider
    fork: true
    reviews: [ { by: maintainer, state: APPROVED, body: "" } ]
    maintainer_can_modify: false
steps:
  - advance: { writes: any }
  - work: true
  - advance: { writes: any }
  - push: { src/tax.js: "exports.rate = 20;\n" }
  - ci: { test: success }
  - add: { reviews: [ { by: maintainer, state: APPROVED, body: "" } ] }
  - advance: { status: ready, writes: { resolve: 1 } }
agent:
  - { files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }
