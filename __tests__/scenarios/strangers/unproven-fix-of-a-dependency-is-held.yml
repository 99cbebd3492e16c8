about: A fix that nothing proves is not pushed to a bot's branch unasked.
inputs: { dependency-prs: fix }
repo: { files: { src/tax.js: &wrong "exports.rate = 19;\n", package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n" } }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    runs: [{ jobs: { test: { result: failure, log: FAIL src/tax.test.js } } }]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - advance: { status: needs-human, agent_calls: 1, posts: not proven, files: { src/tax.js: *wrong } }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { writes: { push: 1 }, agent_calls: 0 }
