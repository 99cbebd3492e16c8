about: A finding below min-severity is shown, costs no push and does not stop the merge.
inputs: { merge: squash, min-severity: high }
agent: [{ note: Done. }]
prs: [{ threads: [{ by: bugbot, body: "### Name is unclear\n\n**Low Severity**\n\nCall it limit." }] }]
steps:
  - { advance: { status: ready, agent_calls: 0, says: Name is unclear }, inputs: { merge: never } }
  - advance: { status: merged, agent_calls: 0, writes: { merge: 1, delete-branch: 1 } }
