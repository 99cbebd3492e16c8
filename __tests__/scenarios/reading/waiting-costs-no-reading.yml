about: A PR that only waits is not read. Its posts are read once it would be ready, and again after an edit.
inputs: { merge: squash }
agent: [{ note: Done. }]
reads: { until Friday: hold, works here: harmless }
prs:
  - runs: [{ jobs: { test: { result: in_progress } } }]
    comments: [{ by: maintainer, body: Leave this until Friday. }]
steps:
  - advance: { status: pending, read_calls: 0 }
  - ci: { test: success }
  - advance: { status: needs-human, read_calls: 1, says: [asks not to merge] }
  - edit: { by: maintainer, body: It works here. }
  - advance: { status: merged, read_calls: 1, writes: { merge: 1, delete-branch: 1 } }
