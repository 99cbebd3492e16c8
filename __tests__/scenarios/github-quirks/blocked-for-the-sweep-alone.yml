about: The sweep's token reads BLOCKED where the advance's read CLEAN. That is no change, and does not hide that the branch falls behind.
repo: { up_to_date: true }
prs:
  - files: { .github/workflows/lint.yml: "name: Lint\n" }
steps:
  - advance: { status: ready }
  - { sweep: { prs: [] }, token: workflow }
  - { sweep: { prs: [] }, token: workflow }
  - base: { files: { NEWS.md: "News\n" } }
  - { sweep: { prs: [1] }, token: workflow }
  - advance: { status: pending, writes: { update-branch: 1 } }
