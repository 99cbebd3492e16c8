about: A writer's request is a finding even in a thread that an outsider opened.
agent:
  - { outcome: stuck, note: It needs a decision. }
reads: { null check: request }
prs:
  - threads: [ { by: outsider, body: This can be null., replies: [ { by: maintainer, body: Right. Please add a null check here. } ] } ]
steps:
  - advance: { status: needs-human, says: null check }
