about: Clean wording counts for nothing in a review that was dismissed, or that requests changes.
inputs: { merge: squash }
prs:
  - reviews: [{ by: copilot, state: DISMISSED }]
  - reviews: [{ by: copilot, state: CHANGES_REQUESTED }]
steps:
  - advance: { status: needs-human }
  - { advance: { status: needs-human }, pr: 2 }
