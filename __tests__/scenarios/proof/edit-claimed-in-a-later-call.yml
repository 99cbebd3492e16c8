about: An edit that stays from the first call counts for the finding that names it in the second. A long subject loses its last clause.
inputs:
  agent: command
  agent-command: >-
    node -e 'const fs = require("fs"), { items } = JSON.parse(fs.readFileSync(0, "utf8"));
    fs.writeFileSync("a.js", "let a = 2;\n"); fs.writeFileSync("limits.js", "let b = 2;\n");
    console.log(JSON.stringify({ items: items.map(({ id, deadEnds }) => ({ id, outcome: "fixed", paths: deadEnds.length ? ["limits.js"] : [],
    note: "Raise the limit to two, so that a second request is no longer turned away at the door." })) }))'
prs:
  - files: { a.js: "let a = 1;\n", b.js: "use(b);\n", limits.js: "let b = 1;\n" }
    threads:
      - { by: reviewer, path: a.js, body: a should be 2. }
      - { by: reviewer, path: b.js, body: b should be 2. }
steps:
  - advance:
      writes: { push: 1, reply: 2 }
      posts: ['Fixed in \w+ at limits\.js', '^fix: raise the limit to two\n']
      never_posts: changed nothing
