about: A title that says Do Not Merge after a prefix holds the PR.
inputs: { merge: squash }
prs: [{ title: "chore: Do Not Merge test only" }]
steps:
  - advance: { status: pending }
