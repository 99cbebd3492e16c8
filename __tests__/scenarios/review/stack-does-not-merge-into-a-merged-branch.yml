about: A stacked PR is not merged into the branch of a PR that has already merged, where its change would be lost.
inputs: { merge: squash }
prs: [{}, { base: feature-1 }]
steps:
  - advance: { status: merged, writes: { merge: 1 } }
  - { advance: { status: [pending, needs-human] }, pr: 2 }
