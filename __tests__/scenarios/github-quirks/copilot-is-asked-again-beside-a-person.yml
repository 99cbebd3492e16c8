about: REST removes no reviewer while a bot is requested. Copilot is asked afresh all the same, and the person stays requested.
inputs: { copilot-review: required }
prs: [{ requested: [reviewer] }]
steps:
  - advance: { status: pending, writes: { request-review: 1 } }
  - wait: 180
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { status: pending, writes: { request-review: 1 }, posts: '^reviewer$' }
