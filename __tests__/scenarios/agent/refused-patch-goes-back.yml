about: A refused patch and an unverified one go back to the agent in the same run, and leave nothing behind.
inputs: { verify-command: grep -q 20 src/tax.js }
agent:
  - files: { src/tax.js: "export const rate = 20;\n", .github/workflows/ci.yml: "on: push\n" }
  - files: { src/tax.js: "export const rate = 21;\n", README.md: "Rewritten.\n" }
  - files: { src/tax.js: "export const rate = 20;\n", node_modules/a/index.js: "litter\n" }
repo: { files: { README.md: "Widgets.\n" } }
prs:
  - files: { src/tax.js: "export const rate = 19;\n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }]
steps:
  - advance:
      agent_calls: 3
      writes: { push: 1 }
      files:
        src/tax.js: "export const rate = 20;\n"
        README.md: "Widgets.\n"
        .github/workflows/ci.yml: null
        node_modules/a/index.js: null
