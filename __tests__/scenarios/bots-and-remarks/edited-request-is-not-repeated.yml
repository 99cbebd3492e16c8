about: Mending a typo in a request that was carried out does not order it again.
agent: [{ files: { src/feature-1.js: "limit;\n" } }, { files: { src/feature-1.js: "again;\n" } }]
steps:
  - add: { comments: [{ by: maintainer, body: /babysit fix renmae x }] }
  - advance: { writes: { push: 1 } }
  - ci: { test: success }
  - edit: { by: maintainer, body: /babysit fix rename x }
  - advance: { status: ready, agent_calls: 0 }
