about: A person's review whose comments GitHub does not list yet is not taken for an empty one.
prs:
  - reviews: [{ by: reviewer, lagging: true }]
    threads: [{ by: reviewer, body: This leaks a handle. }]
steps:
  - advance: { status: [pending, needs-human] }
