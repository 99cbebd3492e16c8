about: A pause right under a quoted log line counts, or holds the merge.
inputs: { merge: squash }
prs: [{ comments: [{ by: maintainer, body: "> FAIL src/tax.test.js\n/babysit pause" }] }]
steps:
  - advance: { status: [skipped, needs-human] }
