about: Only a request that its writer called non-blocking can be left for later, and then it stops no merge.
inputs: { merge: squash }
agent: [{ note: The helper has other callers., answer: { outcome: follow-up } }]
prs:
  - threads: [{ by: reviewer, body: 'Non-blocking: this could share a helper.' }]
  - threads: [{ by: reviewer, body: This must share the helper. }]
steps:
  - advance: { writes: { reply: 1, merge: 1, delete-branch: 1 }, posts: Left for a follow-up }
  - { pr: 2, advance: { status: needs-human } }
