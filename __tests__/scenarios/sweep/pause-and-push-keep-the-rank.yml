about: A pause does not hide a conflict from the report, nor a push a request for changes.
repo: { files: { list.txt: "start\n" } }
prs:
  - { labels: [] }
  - { labels: [], reviews: [{ by: reviewer, state: CHANGES_REQUESTED, body: Not yet. }] }
  - { files: { list.txt: "feature\n" }, comments: [{ by: author, body: /babysit pause }] }
steps:
  - base: { files: { list.txt: "main\n" } }
  - { push: { notes.txt: "more\n" }, pr: 2 }
  - { ci: { test: success }, pr: 2 }
  - sweep: { order: [3, 2, 1] }
