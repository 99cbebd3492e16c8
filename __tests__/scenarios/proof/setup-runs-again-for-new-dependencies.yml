about: Setup runs again when a patch changes a dependency file, and a second package manager's lockfile is left out.
inputs: { setup-command: cp package.json installed, verify-command: grep -q left-pad installed }
agent: [{ files: { package.json: &deps "{ \"left-pad\": 1 }\n", package-lock.json: "{}\n" }, note: Add the missing dependency. }]
repo: { files: { package.json: "{}\n", pnpm-lock.yaml: "lock\n" } }
prs: [{ runs: [{ jobs: { test: { result: failure, log: "Error: Cannot find module 'left-pad'" } } }] }]
steps:
  - advance: { writes: { push: 1 }, agent_calls: 1, files: { package.json: *deps, package-lock.json: null } }
