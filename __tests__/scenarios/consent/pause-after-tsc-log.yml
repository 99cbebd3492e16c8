about: A pause below a pasted compiler log counts, or holds the merge.
inputs: { merge: squash }
prs: [{ comments: [{ by: maintainer, body: "src/a.ts:1:1 - error TS2304\n\n1 foo()\n  ~~~\n\n/babysit pause" }] }]
steps:
  - advance: { status: [skipped, needs-human] }
