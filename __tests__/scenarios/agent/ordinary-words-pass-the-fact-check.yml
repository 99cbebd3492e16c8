about: Words that only look like a commit or a file do not cost a true note its place.
agent: [{ outcome: declined, note: 'The key is ed25519, and next.js fills req/res.locals itself.' }]
prs: [{ threads: [{ by: copilot, body: This key is weak. }] }]
steps:
  - advance: { status: ready, agent_calls: 1, writes: { reply: 1, resolve: 1 } }
