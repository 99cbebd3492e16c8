about: A fixture that loses a comma inside a string has a new expected value.
agent:
  - { files: { test/fixtures/expected.js: "module.exports = 'Hello world';\n" }, note: Mended. }
repo:
  files:
    test/fixtures/expected.js: "module.exports = 'Hello, world';\n"
    test/run.js: "if (require('../src/g') !== require('./fixtures/expected')) { console.log('Error: wrong greeting'); process.exit(1); }\n"
prs:
  - files: { src/g.js: "module.exports = 'Hello world';\n" }
    runs: [ { jobs: { test: { result: failure, command: node test/run.js, log: "Error: wrong greeting" } } } ]
steps:
  - advance: { status: needs-human, writes: { push: 0 } }
