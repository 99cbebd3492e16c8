about: A thread that is reopened after its resolving run was killed is not resolved again on the way to a merge.
inputs: { merge: squash }
prs:
  - threads: [{ by: lint-bot, body: The name is unclear., replies: [{ by: maintainer, body: /babysit drop }] }]
steps:
  - advance: { writes: { reply: 1, resolve: 1 } }
    fault: { at: resolve, then: kill }
  - unresolve: 1
  - wait: 10
  - advance: { status: needs-human, says: reopened }
