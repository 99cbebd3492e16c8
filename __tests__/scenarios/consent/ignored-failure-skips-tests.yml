about: Tests that were skipped because an ignored job failed are a question.
inputs: { merge: squash, ignore-checks: audit }
prs: [{ runs: [{ jobs: { lint: success, audit: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" }, test: skipped } }] }]
steps:
  - advance: { status: needs-human }
