about: A fork's author is not asked to set the repair job up.
inputs: { forks: approved, fix-command: npm run tidy }
repo:
  repair_workflow: false
prs:
  - files: { src/tax.js: "exports.rate = 19;\n" }
    runs: [ { jobs: { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } } ]
    author: outsider
    fork: true
    reviews: [ { by: maintainer, state: APPROVED, body: "" } ]
    assignees: [ maintainer ]
steps:
  - advance: { status: needs-human, posts: "@maintainer", never_posts: "@outsider" }
agent:
  - { files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }
