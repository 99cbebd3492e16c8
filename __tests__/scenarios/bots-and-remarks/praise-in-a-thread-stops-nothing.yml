about: A thread of mere praise costs no model call, gets no reply and does not stop the merge.
inputs: { merge: squash }
agent: [{ note: Done. }]
prs: [{ threads: [{ by: reviewer, body: Nice! }] }]
steps:
  - advance: { status: merged, agent_calls: 0, writes: { merge: 1, delete-branch: 1 } }
