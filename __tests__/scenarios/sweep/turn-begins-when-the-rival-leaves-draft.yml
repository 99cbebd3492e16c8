about: A later PR that was ready starts to wait when the earlier one comes to conflict with it.
inputs: { take-turns: true }
repo: { files: { a.txt: "a\n" } }
prs: [{ files: { a.txt: "1\n" }, draft: true }, { files: { a.txt: "2\n" } }]
steps:
  - { advance: { status: ready }, pr: 2 }
  - set: { draft: false }
  - sweep: { prs: [1, 2] }
