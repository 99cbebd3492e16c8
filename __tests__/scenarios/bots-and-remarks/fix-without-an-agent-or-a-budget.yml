about: The reply to a fix names the setting that stands in its way, and a retry that works gets none.
prs: [{ runs: [{ jobs: { test: { result: failure, log: "src/a.js(1,14): error TS2339: Property x does not exist." } } }] }]
steps:
  - advance: { status: needs-human, never_posts: /babysit fix }
  - add: { comments: [{ by: maintainer, body: /babysit fix $QUESTION }] }
  - advance: { writes: { comment: 1 }, posts: Setting agent }
  - add: { comments: [{ by: maintainer, body: /babysit fix }] }
  - advance: { writes: { comment: 1 }, posts: Raising max-tokens-per-pr }
    inputs: { agent: command, agent-command: 'false', max-tokens-per-pr: 0 }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { writes: { rerun: 1, comment: 0 } }
