about: Copilot's comments are read from its review, before the PR lists them.
prs:
  - reviews: [{ by: copilot, lagging: true }]
    threads: [{ by: copilot, body: This leaks a handle. }]
steps:
  - advance: { status: [pending, needs-human], says: [This leaks a handle] }
