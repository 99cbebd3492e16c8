about: A held patch is tried again with no model after the bot rebases.
inputs: { dependency-prs: fix, fixes: offer }
repo:
  files:
    src/tax.js: "exports.rate = 19;\n"
    package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n"
prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    runs: [ { jobs: &same1 { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } } ]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - advance: { writes: any, agent_calls: 1 }
  - base: { files: { x1.md: x } }
  - rebase: true
  - &same2
    ci: *same1
  - advance: { writes: any, agent_calls: 0 }
  - base: { files: { x2.md: x } }
  - rebase: true
  - *same2
  - advance: { writes: any, agent_calls: 0 }
agent:
  - { files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }
