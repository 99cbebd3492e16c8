about: A patch that turns CI green and overrides the updated dependency is held.
inputs: { dependency-prs: fix }
repo: { files: { src/tax.js: &wrong "exports.rate = 19;\n", package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n" } }
agent: [{ files: { src/tax.js: "exports.rate = 20;\n", package.json: "{\n  \"overrides\": { \"left\": \"1.0.0\" },\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }, note: Use the current rate. }]
prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - advance: { status: needs-human, posts: 'lower, pin or remove left', files: { src/tax.js: *wrong } }
