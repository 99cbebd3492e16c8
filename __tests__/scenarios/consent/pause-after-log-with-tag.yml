about: A pause below a pasted log that names an HTML tag counts, or holds the merge.
inputs: { merge: squash }
prs: [{ comments: [{ by: maintainer, body: "Error: expected <code> to be visible\n\n/babysit pause" }] }]
steps:
  - advance: { status: [skipped, needs-human] }
