about: A writer who plans a finding and resolves its thread still gets the issue.
prs:
  - threads: [{ by: copilot, body: Cache this., resolved: true, replies: [{ by: maintainer, body: /babysit plan }] }]
steps:
  - advance: { status: ready, writes: any, posts: ['Planned as #2'] }
