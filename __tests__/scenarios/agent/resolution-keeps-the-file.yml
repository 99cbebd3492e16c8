about: Deleting a file that both sides kept is no resolution of its conflict.
inputs: { max-fix-attempts: 1 }
agent: [{ files: { list.txt: null } }]
repo: { files: { list.txt: "start\n" } }
prs: [{ files: { list.txt: "feature\n" } }]
steps:
  - base: { files: { list.txt: "main\n" } }
  - advance: { status: needs-human, says: [list.txt] }
