about: A repair job that can write the cache calls no model, and the question names the missing line.
inputs: { repair-job: separate }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending }
    env: { ACTIONS_CACHE_MODE: write }
  - work: true
  - advance: { status: needs-human, posts: 'cache-mode: none', never_posts: ^dispatch, files: { src/tax.js: *wrong } }
