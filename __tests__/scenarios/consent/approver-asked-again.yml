about: An approver who was asked to look again is waited for.
inputs: { merge: squash }
prs: [{ reviews: [{ by: reviewer, state: APPROVED }] }]
steps:
  - set: { requested: [reviewer] }
  - advance: { status: pending, says: asked to look again }
  - add: { reviews: [{ by: reviewer, state: APPROVED }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
