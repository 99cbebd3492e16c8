about: A note that names a commit which does not exist is never posted, however the commit is spelled.
agent:
  - { outcome: declined, note: Commit deadbeef handles this. }
  - { outcome: declined, note: Commit 1234567 handles this. }
  - { outcome: declined, note: Commit ABC1234 handles this. }
prs: [{ threads: [{ by: copilot, body: This leaks a file handle. }] }]
steps:
  - advance: { status: needs-human, agent_calls: 3, never_posts: [deadbeef, '1234567', ABC1234] }
