about: A green step that is given a token, and passes without it, still refuses a patch that breaks it.
agent:
  - { files: { src/tax.js: "exports.percent = 20;\n" }, note: Say that it is in percent. }
  - { files: { src/tax.js: "// In percent.\nexports.rate = 20;\n" }, note: Say that it is in percent. }
repo:
  files:
    check.js: "if (require(\"./src/tax.js\").rate !== 20) { console.log(\"FAIL src/tax.test.js\\n  ● rate\"); process.exit(1); }\n"
    .github/workflows/ci.yml: "{\n \"name\": \"CI\",\n \"on\": \"pull_request\",\n \"jobs\": {\n  \"test\": {\n   \"runs-on\": \"ubuntu-latest\",\n   \"steps\": [\n    {\n     \"uses\": \"actions/checkout@v7\"\n    },\n    {\n     \"run\": \"node check.js\",\n     \"env\": {\n      \"GITHUB_TOKEN\": \"${{ secrets.GITHUB_TOKEN }}\"\n     }\n    }\n   ]\n  }\n }\n}"
prs:
  - files: { src/tax.js: "exports.rate = 20;\n" }
    runs: [ { jobs: { test: { result: success, command: node check.js, log: ok } } } ]
    threads: [ { by: reviewer, body: It is not clear that this is a percentage. } ]
steps:
  - advance: { writes: any, files: { src/tax.js: "// In percent.\nexports.rate = 20;\n" } }
