about: A request that was out of bounds is taken up once a writer amends the Manifest.
agent:
  - { note: A cache is no part of this change., answer: { outcome: out-of-bounds } }
  - { note: Add the cache., files: { src/feature-1.js: "export const cache = new Map();\n" } }
prs: [{ threads: [{ by: reviewer, body: Add a cache. }] }]
steps:
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit amend A cache is in scope. }] }
  - advance: { status: pending, writes: { push: 1, reply: 1 } }
