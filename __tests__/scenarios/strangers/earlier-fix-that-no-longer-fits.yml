about: Where the earlier fix no longer applies, the agent gets its turn.
inputs: { dependency-prs: fix }
repo: { files: { src/tax.js: &wrong "exports.rate = 19;\n", package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n" } }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - advance: { writes: { push: 1 } }
  - rewind: 1
  - push: { src/tax.js: "exports.rate = 18;\n" }
  - ci: *red
  - advance: { writes: { push: 1 }, agent_calls: 1, files: { src/tax.js: *right } }
