about: A conflicted PR starts no pull_request run. The schedule finds its label, and once the conflict is gone it is not merged untested.
inputs: { merge: squash }
repo: { conflicts_stop_ci: true }
prs: [{ labels: [], files: { README.md: "Ours\n" } }]
steps:
  - base: { files: { README.md: "Theirs\n" } }
  - push: { src/b.js: "let b;\n" }
  - sweep: { prs: [] }
  - set: { labels: [babysit] }
  - { sweep: { prs: [1] }, event: { name: schedule } }
  - advance: { status: needs-human, says: conflict }
  - base: { files: { README.md: "Ours\n" } }
  - wait: 30
  - sweep: { prs: [1] }
  - advance: { status: needs-human, says: No CI ran }
