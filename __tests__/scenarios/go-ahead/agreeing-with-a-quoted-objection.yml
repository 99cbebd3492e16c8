about: A writer who seconds an objection has not praised the PR.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: outsider, body: "This corrupts old rows. Do not merge." }] }
  - add: { comments: [{ by: maintainer, body: "> This corrupts old rows. Do not merge.\n\nAgreed." }] }
  - advance: { status: [pending, needs-human], writes: any }
