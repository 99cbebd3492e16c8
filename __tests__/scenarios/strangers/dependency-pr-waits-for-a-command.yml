about: A red dependency PR is asked about, and the question's fix is consent.
inputs: {  }
repo: { files: { src/tax.js: &wrong "exports.rate = 19;\n", package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n" } }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - advance: { status: needs-human, agent_calls: 0, posts: /babysit fix }
  - add: { comments: [{ by: maintainer, body: /babysit fix $QUESTION }] }
  - advance: { status: pending, writes: { push: 1 }, posts: "no longer rebase[^<]*secrets" }
