about: The harmless fix is pushed at once, and the held one on top of it after an accept, with its reply.
inputs:
  agent: command
  agent-command: >-
    node -e 'const fs = require("fs"), { items } = JSON.parse(fs.readFileSync(0, "utf8"));
    for (const { path } of items) fs.writeFileSync(path, path === "a.js" ? "let size;\n" : "// eslint-disable-next-line\nlet b;\n");
    console.log(JSON.stringify({ items: items.map(({ id, path }) => ({ id, outcome: "fixed", paths: [path], note: "Did as asked." })) }))'
prs:
  - files: { a.js: "let sise;\n", b.js: "let b;\n" }
    threads: [{ by: reviewer, path: a.js, body: A typo. }, { by: reviewer, path: b.js, body: The linter objects. }]
steps:
  - advance: { writes: { push: 1, reply: 1 }, files: { b.js: "let b;\n" } }
  - ci: { test: success }
  - advance: { status: needs-human, says: adds a suppression, never_says: Asking the agent }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { writes: { push: 1, reply: 1, comment: 0 }, files: { a.js: "let size;\n", b.js: "// eslint-disable-next-line\nlet b;\n" }, never_says: Asking the agent }
