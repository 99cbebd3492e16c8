about: An organisation's workflow that has the path of ours is not taken for ours.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: success } }, { workflow: Org policy, path: .github/workflows/babysit.yml, jobs: { policy: failure } }] }]
steps:
  - advance: { status: needs-human, says: Org policy }
