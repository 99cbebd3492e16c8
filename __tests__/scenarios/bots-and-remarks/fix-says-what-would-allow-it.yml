about: A fix on a fork, a draft or a paused PR gets a reply that says what would allow it.
agent: [{ note: Done. }]
prs:
  - { fork: true, author: outsider, runs: [{ jobs: { test: { result: failure, log: "src/a.js(1,14): error TS2339: Property x does not exist." } } }] }
  - { draft: true, runs: [{ jobs: { test: { result: failure, log: "src/a.js(1,14): error TS2339: Property x does not exist." } } }] }
  - { comments: [{ by: maintainer, body: /babysit pause }], runs: [{ jobs: { test: { result: failure, log: "src/a.js(1,14): error TS2339: Property x does not exist." } } }] }
steps:
  - advance: { posts: A maintainer can answer, never_posts: /babysit fix }
  - add: { comments: [{ by: maintainer, body: /babysit fix }] }
  - advance: { writes: { comment: 1 }, posts: 'not carried out.*fork' }
  - { pr: 2, advance: { status: pending } }
  - { pr: 2, add: { comments: [{ by: maintainer, body: /babysit fix }] } }
  - { pr: 2, advance: { writes: { comment: 1 }, posts: 'not carried out.*draft' } }
  - { pr: 3, advance: { status: skipped } }
  - { pr: 3, add: { comments: [{ by: maintainer, body: /babysit fix }] } }
  - { pr: 3, advance: { writes: { comment: 1 }, posts: 'not carried out.*resume' } }
