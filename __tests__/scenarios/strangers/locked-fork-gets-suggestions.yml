about: A fork that takes no pushes gets the fix as a suggestion, once, and it is no finding of ours.
inputs: { forks: approved }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: outsider
    fork: true
    maintainer_can_modify: false
    reviews: [{ by: maintainer, state: APPROVED, body: '' }]
steps:
  - advance: { status: pending }
  - work: true
  - advance: { status: needs-human, posts: "```suggestion\nexports.rate = 20;\n```", files: { src/tax.js: *wrong }, never_posts: ^dispatch }
  - lose_journal: true
  - advance: { status: needs-human, never_posts: [suggestion, ^dispatch], says: None open }
