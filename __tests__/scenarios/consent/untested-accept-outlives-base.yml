about: Accepting an untested merge into one base does not allow it into another.
inputs: { merge: squash }
prs: [{ base: scratch, runs: [{ jobs: { test: skipped } }] }, { labels: [] }]
steps:
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - set: { base: main }
  - wait: 6
  - advance: { status: needs-human }
