about: The thread of a review that is not submitted does not block, even where the token can see it.
token: user
prs: [{ threads: [{ by: author, pending: true }] }]
steps:
  - advance: { status: ready }
