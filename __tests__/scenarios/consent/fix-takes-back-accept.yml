about: A fix after an accept takes the accept back, also when nothing can make the fix.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - add: { comments: [{ by: maintainer, body: /babysit fix $QUESTION }] }
  - advance: { status: needs-human }
