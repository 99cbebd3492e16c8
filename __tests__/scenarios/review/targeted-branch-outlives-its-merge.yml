about: A merged branch is kept while another open PR targets it, and a fork's is never deleted.
inputs: { merge: squash }
prs: [{ head: lower }, { base: lower }, { fork: true }]
steps:
  - advance: { status: merged, writes: { merge: 1 } }
  - { advance: { status: merged, writes: { merge: 1 } }, pr: 3 }
