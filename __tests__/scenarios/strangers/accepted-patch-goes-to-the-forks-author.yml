about: A held patch for a fork that takes no pushes is a maintainer's to accept, and then the author gets it.
inputs: { forks: approved, fixes: offer }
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
  - advance: { status: needs-human, posts: [given to the author, 'Whose move:\*\* maintainers'] }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: needs-human, posts: '```suggestion', never_posts: [Nothing that is open, ^dispatch] }
