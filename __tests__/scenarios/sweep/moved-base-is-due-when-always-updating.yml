about: With update-branch always, a commit on the base makes a ready PR due.
inputs: { update-branch: always }
steps:
  - advance: { status: ready }
  - base: { files: { other.txt: "x\n" } }
  - sweep: { prs: [1] }
