about: A fork's code does not see the variables of pass-env.
inputs: { forks: approved, pass-env: DEPLOY_NAME, verify-command: 'test -z "$DEPLOY_NAME"'  }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: outsider
    fork: true
    reviews: [{ by: maintainer, state: APPROVED, body: '' }]
steps:
  - advance: { status: pending }
    env: { DEPLOY_NAME: staging-eu-west }
  - work: true
  - advance: { writes: { push: 1 } }
