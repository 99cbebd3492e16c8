about: A doubtful patch that fails verify-command goes back to the agent, and nobody is asked to accept it.
inputs: { verify-command: grep -q 20 tax.js, max-fix-attempts: 1 }
agent: [{ files: { tax.js: "// @ts-ignore\nexport const rate = 21;\n" } }]
prs:
  - files: { tax.js: "export const rate = 19;\n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL tax.test.js\n  ● rate" } } }]
steps:
  - advance: { status: needs-human, says: fails verify-command, never_says: is held }
