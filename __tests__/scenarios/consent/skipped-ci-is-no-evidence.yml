about: Skipped jobs, a labeller and a CLA check have tested nothing. A writer may accept that.
inputs: { merge: squash }
prs:
  - runs: [{ jobs: { test: skipped } }, { workflow: Labels, event: pull_request_target, jobs: { label: success } }]
    statuses: { license/cla: success }
steps:
  - advance: { status: needs-human, says: All CI was skipped }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
