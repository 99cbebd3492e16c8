about: A reply with a user's token does not go into the review that this user has not submitted.
token: user
prs:
  - threads:
      - { by: copilot, body: This leaks. }
      - { by: author, body: A note to myself., pending: true }
steps:
  - add: { replies: [{ thread: 1, by: maintainer, body: /babysit drop it does not }] }
  - advance: { status: needs-human, says: pending review, writes: { reply: 0, resolve: 0 } }
