about: A remark goes to the agent once a writer names it, and gets one answer.
inputs: { merge: squash }
agent: [{ files: { src/feature-1.js: "export const limit = 1;\n" }, note: Renamed it. }]
prs: [{ comments: [{ by: reviewer, body: Please rename x to limit. }] }]
steps:
  - advance: { status: needs-human, agent_calls: 0 }
  - add: { comments: [{ by: maintainer, body: /babysit fix $QUESTION }] }
  - advance: { agent_calls: 1, writes: { push: 1, comment: 1 }, posts: Renamed it }
  - ci: { test: success }
  - wait: 6
  - advance: { status: needs-human, says: A model wrote }
  - add: { comments: [{ by: maintainer, body: /babysit merge }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
