about: A gate that fails with no setup-command says that nothing was installed.
inputs: { manifest: plan.md }
agent: [{ outcome: stuck }]
repo:
  files:
    .gitignore: "deps/\n"
    plan.md: |
      # Definition: Totals

      ### AC-1.1 — Works

      Run `cat deps/lib`.

      Deterministic gate.
prs: [{ runs: [{ jobs: { test: { result: success, command: "mkdir -p deps && touch deps/lib && cat deps/lib", log: ok } } }] }]
steps:
  - advance: { status: needs-human, posts: No setup-command is set }
