about: A job that fails again between the question and its accept has not been seen, and the writer is told so.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: failure } }] }]
steps:
  - advance: { status: needs-human }
  - add: { runs: [{ jobs: { test: { result: failure, log: "FAIL b.test.js\n  ● b" } } }] }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: needs-human, posts: something newer }
  - lose_journal: true
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
