about: A reading spends no attempt, and a request that was carried out is merged once its writer approves.
inputs: { merge: squash, max-fix-attempts: 1 }
agent: [{ files: { CHANGELOG.md: "- Add the feature.\n" }, note: Add a changelog entry. }]
reads: { changelog entry: request }
prs: [{ comments: [{ by: maintainer, body: Please add a changelog entry. }] }]
steps:
  - advance: { writes: { push: 1 }, read_calls: 1, agent_calls: 1, posts: Fixed in }
  - ci: { test: success }
  - wait: 6
  - advance: { status: needs-human, read_calls: 0, agent_calls: 0 }
  - add: { reviews: [{ by: maintainer, state: APPROVED }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
