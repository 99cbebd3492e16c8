about: The formatter's commit is merged on the approval that came before it.
inputs: { merge: squash, fix-command: "echo 'export const a = 1;' > src/a.js" }
repo: { approvals: 1 }
prs:
  - files: { src/a.js: "export const a=1\n" }
    reviews: [{ by: reviewer, state: APPROVED, body: "" }]
    runs: [{ jobs: { test: { result: failure, log: "[warn] src/a.js\n[warn] Code style issues found in the above file." } } }]
steps:
  - advance: { status: pending, writes: { push: 1 } }
  - ci: { test: success }
  - wait: 6
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
