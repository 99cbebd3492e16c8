about: A PR that waits for its author is cheap to look at again.
repo: { approvals: 1 }
prs: [{ reviews: [{ by: reviewer, state: CHANGES_REQUESTED, body: Split this. }] }]
steps:
  - advance: { status: needs-human }
  - advance: { status: needs-human, quiet: true, agent_calls: 0, max_requests: 7 }
