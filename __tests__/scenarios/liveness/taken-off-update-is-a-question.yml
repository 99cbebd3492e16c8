about: When the author takes a branch update off again, that is a question at once.
repo: { required_checks: [test], up_to_date: true }
steps:
  - base: { files: { notes.md: "more\n" } }
  - advance: { writes: { update-branch: 1 } }
  - wait: 2
  - rewind: 1
  - ci: { test: success }
  - advance: { status: needs-human, says: taken off the branch }
