about: An edit of a protected path is refused, and the other fix of the same call is pushed.
inputs:
  max-fix-attempts: 1
  agent: command
  agent-command: >-
    node -e 'const fs = require("fs"), { items } = JSON.parse(fs.readFileSync(0, "utf8"));
    for (const { path } of items) fs.writeFileSync(path, "new\n");
    console.log(JSON.stringify({ items: items.map(({ id, path }) => ({ id, outcome: "fixed", paths: [path], note: "Did as asked." })) }))'
prs:
  - files: { a.js: "old\n", CODEOWNERS: "old\n" }
    threads: [{ by: reviewer, path: a.js, body: A typo. }, { by: reviewer, path: CODEOWNERS, body: Add the team. }]
steps:
  - advance: { writes: { push: 1, reply: 1 }, files: { a.js: "new\n", CODEOWNERS: "old\n" } }
  - ci: { test: success }
  - advance: { status: needs-human, says: protected path }
