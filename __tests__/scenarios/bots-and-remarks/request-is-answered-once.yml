about: The text of a fix gets one answer, also after the journal is lost.
agent: [{ files: { src/feature-1.js: "export const limit = 1;\n" }, note: Renamed it. }]
steps:
  - add: { comments: [{ by: maintainer, body: /babysit fix rename x to limit }] }
  - advance: { agent_calls: 1, writes: { push: 1, comment: 2 }, posts: Renamed it }
  - ci: { test: success }
  - lose_journal: true
  - advance: { status: ready, agent_calls: 0, writes: { comment: 0 } }
