about: A writer's reply is read though its thread is resolved.
inputs: { merge: squash }
agent:
  - { note: Done. }
reads: { after the release: hold }
prs:
  - threads: [ { by: lint-bot, body: This drops a column., resolved: true, replies: [ { by: maintainer, body: Then this can only go in after the release on Friday. } ] } ]
steps:
  - advance: { status: needs-human, read_calls: 1 }
