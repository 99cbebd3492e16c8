about: A version that the job stamps into a file of the PR is not committed.
agent:
  - { files: { src/tax.js: "// In percent.\nexports.rate = 20;\n" }, note: Say that it is in percent. }
repo:
  files:
    check.js: "if (require(\"./src/tax.js\").rate !== 20) { console.log(\"FAIL src/tax.test.js\\n  ● rate\"); process.exit(1); }\n"
    .github/workflows/ci.yml: "{\n \"name\": \"CI\",\n \"on\": \"pull_request\",\n \"jobs\": {\n  \"test\": {\n   \"runs-on\": \"ubuntu-latest\",\n   \"steps\": [\n    {\n     \"uses\": \"actions/checkout@v7\"\n    },\n    {\n     \"run\": \"sed -i \\\"s/0.0.0/0.0.0-$GITHUB_SHA/\\\" package.json\"\n    },\n    {\n     \"run\": \"node check.js\"\n    }\n   ]\n  }\n }\n}"
    package.json: "{\n \"version\": \"0.0.0\",\n \"name\": \"a\"\n}\n"
prs:
  - files: { src/tax.js: "exports.rate = 20;\n", package.json: "{\n \"version\": \"0.0.0\",\n \"name\": \"b\"\n}\n" }
    runs: [ { jobs: { test: { result: success, command: sed -i "s/0.0.0/0.0.0-$GITHUB_SHA/" package.json, log: "##[group]Run node check.js\nnode check.js\nshell: /usr/bin/bash -e {0}\n##[endgroup]\nok" } } } ]
    threads: [ { by: reviewer, body: It is not clear that this is a percentage. } ]
steps:
  - advance: { writes: any, files: { src/tax.js: "// In percent.\nexports.rate = 20;\n", package.json: "{\n \"version\": \"0.0.0\",\n \"name\": \"b\"\n}\n" } }
