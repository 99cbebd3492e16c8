about: A bot that arms auto-merge on its rebuilt branch gets a model's earlier fix only on a command.
inputs: { dependency-prs: fix }
repo: { files: { src/tax.js: &wrong "exports.rate = 19;\n" } }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { version.txt: "2\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
steps:
  - advance: { writes: { push: 1 } }
  - wait: 30
  - rewind: 1
  - set: { auto_merge: true }
  - ci: *red
  - advance: { status: needs-human, posts: Auto-merge is armed, files: { src/tax.js: *wrong } }
  - add: { comments: [{ by: maintainer, body: /babysit fix }] }
  - advance: { writes: { push: 1 }, agent_calls: 0, files: { src/tax.js: *right } }
