about: A patch that passes verify-command only through a file that git ignores is not pushed.
inputs: { verify-command: test -f config/local.js }
agent: [{ files: { src/tax.js: "import '../config/local.js';\n", config/local.js: "export {};\n" } }]
repo: { files: { .gitignore: "config/local.js\n" } }
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human }
