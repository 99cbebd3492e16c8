about: The earlier fix is put back after each of four rebuilds.
inputs: { dependency-prs: fix }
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
  - advance: { writes: any, files: { src/tax.js: "exports.rate = 20;\n" } }
  - ci: { test: success }
  - wait: 30
  - rewind: 1
  - push: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.1\"\n  }\n}\n" }
  - &same2
    ci: *same1
  - advance: { writes: any, files: { src/tax.js: "exports.rate = 20;\n" }, agent_calls: 0 }
  - ci: { test: success }
  - wait: 30
  - rewind: 1
  - push: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.2\"\n  }\n}\n" }
  - *same2
  - advance: { writes: any, files: { src/tax.js: "exports.rate = 20;\n" }, agent_calls: 0 }
  - ci: { test: success }
  - wait: 30
  - rewind: 1
  - push: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.3\"\n  }\n}\n" }
  - *same2
  - advance: { writes: any, files: { src/tax.js: "exports.rate = 20;\n" }, agent_calls: 0 }
  - ci: { test: success }
  - wait: 30
  - rewind: 1
  - push: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.4\"\n  }\n}\n" }
  - *same2
  - advance: { writes: any, files: { src/tax.js: "exports.rate = 20;\n" }, agent_calls: 0 }
agent:
  - { files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }
