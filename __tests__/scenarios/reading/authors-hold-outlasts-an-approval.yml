about: Another person's approval does not end a post of the author's that was read as a hold.
inputs: { merge: squash }
agent:
  - { note: Done. }
reads: { after the release: hold }
steps:
  - add: { comments: [ { by: author, body: This must only go in after the release on Friday. } ] }
  - advance: { status: needs-human }
  - add: { reviews: [ { by: reviewer, state: APPROVED } ] }
  - wait: 6
  - advance: { status: needs-human }
