about: An accept that a later fix took back is not revived by an accept of something else.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - add: { comments: [{ by: maintainer, body: /babysit fix $QUESTION }] }
  - add: { comments: [{ by: maintainer, body: /babysit accept q-0a0a0a }] }
  - advance: { status: needs-human }
