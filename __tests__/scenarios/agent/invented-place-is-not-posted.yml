about: A note that names a file or a line which does not exist is never posted.
inputs: { max-fix-attempts: 4 }
agent:
  - { outcome: declined, note: It is closed in src/ghost.js. }
  - { outcome: declined, note: It is closed in src/feature-1.js:1-900. }
  - { outcome: declined, note: It is closed on lines 1 to 900. }
  - { outcome: declined, note: The limit is set in ghost.json. }
prs: [{ threads: [{ by: copilot, body: This leaks a file handle. }] }]
steps:
  - advance: { status: needs-human, agent_calls: 4, never_posts: ['ghost\.js', '(-|to )900'] }
