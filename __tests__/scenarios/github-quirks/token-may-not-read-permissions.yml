about: A user without push access may not ask who can write, and is told so plainly.
token: user
repo: { permissions: { contents: read } }
prs:
  - comments: [{ by: maintainer, body: /babysit pause }]
steps:
  - advance: { exit: 1, says: who may give commands, never_says: Internal error }
