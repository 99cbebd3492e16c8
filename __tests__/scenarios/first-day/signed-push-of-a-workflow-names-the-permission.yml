about: GitHub's plain 403 for a tree with a new workflow file becomes a question that names the permission.
repo:
  signatures: all
  permissions: { workflows: none }
  files: { .github/workflows/docs.yml: "name: Docs\non: push\n\n\n\njobs: {}\n", list.txt: "start\n" }
agent: [{ files: { list.txt: "main\nfeature\n" } }]
prs: [{ files: { .github/workflows/docs.yml: "name: Manual\non: push\n\n\n\njobs: {}\n", list.txt: "feature\n" } }]
steps:
  - base: { files: { .github/workflows/docs.yml: "name: Docs\non: push\n\n\n\njobs: { a: {} }\n", list.txt: "main\n" } }
  - advance: { status: needs-human, says: ['workflows: write'] }
