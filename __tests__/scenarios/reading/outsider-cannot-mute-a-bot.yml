about: An outsider who quotes a bot afterwards does not keep its hold from being read.
inputs: { merge: squash }
agent:
  - { note: Done. }
reads: { licence forbids: hold }
steps:
  - add: { comments: [ { by: lint-bot, body: "The licence forbids this package.\nleft-pad@1.3.0 is under SSPL" } ] }
  - add: { comments: [ { by: outsider, body: "I get this too:\n```\nThe licence forbids this package.\n```" } ] }
  - wait: 6
  - advance: { status: needs-human }
