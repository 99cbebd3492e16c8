about: A command that comes before CI fails is told that it still allows the fix.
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
  - ci: { test: in_progress }
  - add: { comments: [ { by: maintainer, body: /babysit fix } ] }
  - advance: { posts: still allows fixes }
  - ci: *same1
  - advance: { writes: any, files: { src/tax.js: "exports.rate = 20;\n" } }
agent:
  - { files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }
