about: The author of a fork cannot end an approver's inline condition.
inputs: { merge: squash }
prs:
  - author: outsider
    fork: true
    reviews: [{ by: reviewer, state: APPROVED, body: "" }]
    threads: [{ by: reviewer, body: Rename this before merging., resolved: true }]
steps:
  - advance: { status: [pending, needs-human], writes: any }
