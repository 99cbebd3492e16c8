about: A run that starts after an accepted hang, and hangs too, is asked about.
inputs: { merge: squash }
prs: [{ statuses: { legacy: pending } }]
steps:
  - wait: 100
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - add: { runs: [{ workflow: E2E, jobs: { e2e: in_progress } }] }
  - wait: 100
  - advance: { status: needs-human, says: E2E / e2e }
