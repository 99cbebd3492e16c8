about: The formatter mends the lint job. The agent's patch for a finding turns that job red again, so it goes back.
inputs: { fix-command: "sed -i s/var/let/ a.js" }
agent:
  - { files: { a.js: "let a = 0;\nalert(a);\n" }, note: Start the count at zero. }
  - { files: { a.js: &right "let a = 0;\n" }, note: Start the count at zero. }
repo:
  files:
    lint.js: |
      if (/var|alert/.test(require("fs").readFileSync("a.js", "utf8"))) {
        console.log("a.js:1:1: error: Not allowed here");
        process.exit(1);
      }
prs:
  - files: { a.js: "var a = 1;\n" }
    runs: [{ jobs: { lint: { result: failure, command: node lint.js, log: "a.js:1:1: error: Not allowed here" } } }]
    threads: [{ by: copilot, path: a.js, body: The count must start at zero. }]
steps:
  - advance: { writes: { push: 1, reply: 1, resolve: 1, request-review: 1 }, agent_calls: 2, files: { a.js: *right } }
