about: What the agent called stuck is not put to it again after our push, and its stray edit is not pushed.
inputs:
  agent: command
  agent-command: >-
    node -e 'const fs = require("fs"), { items } = JSON.parse(fs.readFileSync(0, "utf8"));
    for (const { path } of items) fs.writeFileSync(path, "edited\n");
    console.log(JSON.stringify({ items: items.map(({ id, path }) => ({ id, outcome: path === "a.js" ? "fixed" : "stuck", paths: [path], note: "Call " + items.length })) }))'
prs:
  - files: { a.js: "a\n", b.js: "b\n" }
    threads: [{ by: reviewer, path: a.js, body: Rename a. }, { by: reviewer, path: b.js, body: Redesign b. }]
steps:
  - advance: { writes: { push: 1, reply: 1 }, files: { a.js: "edited\n", b.js: "b\n" } }
  - ci: { test: success }
  - advance: { status: needs-human, says: Call 2, never_says: Asking the agent }
  - lose_journal: true
  - advance: { status: needs-human, never_says: Asking the agent }
