about: A retry of a check from outside Actions is told where to rerun it.
prs: [{ statuses: { buildkite: failure } }]
steps:
  - advance: { status: needs-human, never_posts: /babysit retry }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { writes: { comment: 1 }, posts: buildkite cannot be rerun }
