about: A failed `test` is the step to prove, though an earlier one may fail.
agent:
  - { files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }
repo:
  files:
    check.js: "if (require(\"./src/tax.js\").rate !== 20) { console.log(\"FAIL src/tax.test.js\\n  ● rate\"); process.exit(1); }\n"
    src/tax.js: "exports.rate = 20; // old\n"
    .github/workflows/ci.yml: "{\n \"name\": \"CI\",\n \"on\": \"pull_request\",\n \"jobs\": {\n  \"test\": {\n   \"runs-on\": \"ubuntu-latest\",\n   \"steps\": [\n    {\n     \"uses\": \"actions/checkout@v7\"\n    },\n    {\n     \"run\": \"node -v\",\n     \"continue-on-error\": true\n    },\n    {\n     \"run\": \"test \\\"$(cat src/tax.js)\\\" = \\\"exports.rate = 20;\\\"\"\n    }\n   ]\n  }\n }\n}"
prs:
  - files: { src/tax.js: "exports.rate = 19;\n" }
    runs: [ { jobs: { test: { result: failure, command: node -v, log: "##[group]Run test \"$(cat src/tax.js)\" = \"exports.rate = 20;\"\ntest \"$(cat src/tax.js)\" = \"exports.rate = 20;\"\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n" } } } ]
steps:
  - advance: { writes: { push: 1 }, files: { src/tax.js: "exports.rate = 20;\n" } }
