about: The hold of an author who cannot write stops ready.
inputs: {}
prs: [{ author: outsider, fork: true }]
steps:
  - add: { comments: [{ by: outsider, body: "Please hold off." }] }
  - advance: { status: [pending, needs-human], writes: any }
