about: A gate does not pass on a file that the agent left in the checkout and git ignores.
inputs: { manifest: plan.md, max-fix-attempts: 1 }
agent: [{ files: { src/app.js: "import '../config/local.js';\n", config/local.js: "export {};\n" } }]
repo:
  files:
    .gitignore: "config/local.js\n"
    plan.md: |
      # Definition: Local settings

      ### AC-1.1 — The settings ship

      Run `test -f config/local.js`.

      Deterministic gate.
steps:
  - advance: { writes: any }
  - ci: { test: success }
  - advance: { status: needs-human, says: [AC-1.1] }
