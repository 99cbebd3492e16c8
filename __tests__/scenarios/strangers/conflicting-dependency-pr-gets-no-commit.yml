about: A commit would keep the bot from rebasing a branch that conflicts.
inputs: { dependency-prs: fix }
repo:
  files:
    src/tax.js: "exports.rate = 19;\n"
    package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n"
  conflicts_stop_ci: true
prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    runs: [ { jobs: { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } } ]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - base: { files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.5.0\"\n  }\n}\n" } }
  - advance: { writes: any, files: { src/tax.js: "exports.rate = 19;\n" } }
agent:
  - { files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }
