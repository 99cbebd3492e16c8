about: A script at the root that the agent does not list stays out, though it is named like a test.
agent:
  - { files: { src/a.js: "export const x = 2;\n", test_fix.js: "console.log(require('./src/a.js'));\n" }, answer: { paths: [ src/a.js ] } }
prs:
  - files: { src/a.js: "export const x = 1;\n" }
    threads: [ { by: copilot, path: src/a.js, body: The value is wrong. } ]
steps:
  - advance: { writes: any, files: { test_fix.js: null } }
