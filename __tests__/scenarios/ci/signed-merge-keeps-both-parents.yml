about: A conflict that is resolved through the API is a true merge, so the conflict is gone.
agent: [{ files: { list.txt: "main\nfeature\n" } }]
repo: { signatures: all, files: { list.txt: "start\n" } }
prs: [{ files: { list.txt: "feature\n" } }]
steps:
  - base: { files: { list.txt: "main\n" } }
  - advance: { status: pending, writes: { push: 1 }, files: { list.txt: "main\nfeature\n" } }
  - advance: { status: pending, agent_calls: 0, says: [None with main] }
