about: A person's thread that is reopened is no longer answered, until the author speaks again.
prs: [{ threads: [{ by: reviewer, body: Why?, replies: [{ by: author, body: Because. }], resolved: true }] }]
steps:
  - advance: { status: ready }
  - unresolve: 1
  - advance: { status: needs-human, says: reopened }
  - add: { replies: [{ by: author, body: It is in the spec. }] }
  - advance: { status: ready }
