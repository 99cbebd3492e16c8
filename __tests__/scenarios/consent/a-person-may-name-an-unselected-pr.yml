about: A dispatch that names a PR has it tended and merged. A workflow that only passes its number has it tended.
inputs: { merge: squash }
prs: [{ labels: [] }]
steps:
  - { advance: { status: ready }, event: { name: schedule } }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
    event: { name: workflow_dispatch, payload: { inputs: { pr: '1' } } }
