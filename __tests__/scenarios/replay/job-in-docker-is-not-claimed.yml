about: A green job whose check runs in Docker is not named as passed.
agent:
  - { files: { src/tax.js: "exports.percent = 20;\n" }, note: Say that it is in percent. }
repo:
  files:
    check.js: "if (require(\"./src/tax.js\").rate !== 20) { console.log(\"FAIL src/tax.test.js\\n  ● rate\"); process.exit(1); }\n"
    .github/workflows/ci.yml: "{\n \"name\": \"CI\",\n \"on\": \"pull_request\",\n \"jobs\": {\n  \"test\": {\n   \"runs-on\": \"ubuntu-latest\",\n   \"steps\": [\n    {\n     \"uses\": \"actions/checkout@v7\"\n    },\n    {\n     \"run\": \"docker compose run app node check.js\"\n    }\n   ]\n  }\n }\n}"
prs:
  - files: { src/tax.js: "exports.rate = 20;\n" }
    runs: [ { jobs: { test: { result: success, command: docker compose run app node check.js, log: ok } } } ]
    threads: [ { by: reviewer, body: It is not clear that this is a percentage. } ]
steps:
  - advance: { writes: { push: 1, reply: 1 }, never_posts: "(?:[Pp]ass|[Vv]erified|[Cc]hecked)[^\\n]*CI / test|CI / test[^\\n]*pass" }
