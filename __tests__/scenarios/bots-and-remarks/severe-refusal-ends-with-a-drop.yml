about: A person's drop lets the merge go past a severe finding that the agent declined.
inputs: { merge: squash }
agent: [{ outcome: declined, note: The caller checks it. }]
prs: [{ threads: [{ by: bugbot, body: "### Input is not escaped\n\n**High Severity**" }] }]
steps:
  - advance: { status: needs-human, writes: { reply: 1, resolve: 1 } }
  - add: { comments: [{ by: maintainer, body: /babysit drop $QUESTION }] }
  - advance: { status: merged, writes: { reply: 1, merge: 1, delete-branch: 1 } }
