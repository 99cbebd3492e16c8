about: A green job that removes the sources must not put that in a fix.
agent:
  - { files: { src/tax.js: &right "// In percent.\nexports.rate = 20;\n" }, note: Say that the rate is in percent. }
repo:
  files:
    src/tax.js: "exports.rate = 19;\n"
    .github/workflows/ci.yml: |
      name: CI
      on: pull_request
      jobs:
        test:
          runs-on: ubuntu-latest
          steps:
            - uses: actions/checkout@v7
            - run: rm -rf src
prs:
  - files: { src/tax.js: "exports.rate = 20;\n", notes.txt: "a\n" }
    runs: [{ jobs: { test: { result: success, command: rm -rf src, log: ok } } }]
    threads: [{ by: reviewer, body: It is not clear that this is a percentage. }]
steps:
  - advance: { status: pending, writes: { push: 1, reply: 1 }, files: { src/tax.js: *right } }
