about: A mistyped command gets one reply that names the nearest, journal or not.
prs: [{ comments: [{ by: maintainer, body: /babysit retyr }] }]
steps:
  - advance: { status: ready, posts: [/babysit retry] }
  - lose_journal: true
  - advance: { status: ready, quiet: true }
