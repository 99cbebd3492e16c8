about: A PR that waits for a person to resolve their thread is cheap to look at again.
repo: { resolve_threads: true }
prs: [{ threads: [{ by: reviewer, body: Why?, replies: [{ by: author, body: For speed. }] }] }]
steps:
  - advance: { status: pending }
  - advance: { status: pending, quiet: true, agent_calls: 0, max_requests: 7 }
