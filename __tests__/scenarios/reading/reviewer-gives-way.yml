about: A reviewer who gives way gets no reply, and the agent is not called again.
agent: [{ outcome: declined, note: The caller checks it. }]
reads: { leave it be: harmless }
prs: [{ threads: [{ by: reviewer, body: This may be null. }] }]
steps:
  - advance: { agent_calls: 1, writes: { reply: 1 } }
  - add: { replies: [{ by: reviewer, body: 'Ah, so it does. Then leave it be.' }] }
  - advance: { read_calls: 1, agent_calls: 0, writes: { reply: 0 } }
