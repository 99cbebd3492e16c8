about: Words beside a command or a bot's trigger are still a remark, and thanks do not answer them.
inputs: { merge: squash }
steps:
  - add:
      comments:
        - { by: maintainer, body: "An empty list loses rows.\n\n/babysit retry" }
        - { by: reviewer, body: "@codex review\n\nThe index is missing." }
  - add: { comments: [{ by: author, body: Good catch! }] }
  - advance: { status: needs-human, posts: [loses rows, index is missing] }
