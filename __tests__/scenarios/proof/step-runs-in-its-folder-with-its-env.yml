about: The failed step is run in the folder and with the variables that the workflow gives it.
agent: [{ files: { web/rate.txt: "20\n" }, note: Use the current rate. }]
repo:
  files:
    web/check.sh: |
      grep -q "$RATE" rate.txt || { echo "FAIL rate.test.js"; echo "  ● rate is $RATE"; exit 1; }
    .github/workflows/ci.yml: |
      on: pull_request
      env: { RATE: '1', TOKEN: '${{ secrets.TOKEN }}' }
      jobs:
        other: { steps: [{ run: sh check.sh }] }
        test:
          defaults: { run: { working-directory: web } }
          steps: [{ run: sh check.sh, env: { RATE: 20 } }]
prs:
  - files: { web/rate.txt: "19\n" }
    runs: [{ jobs: { test: { result: failure, command: sh check.sh, log: "FAIL rate.test.js\n  ● rate is 20" } } }]
steps:
  - advance: { writes: { push: 1 }, says: failed before and passes now }
  - lose_journal: true
  - ci: { test: success }
  - advance: { status: ready, posts: '`sh check.sh` failed before and passes now' }
