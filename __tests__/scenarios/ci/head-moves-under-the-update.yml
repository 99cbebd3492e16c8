about: When the author pushes just before an update, nothing is updated and the run says that the head moved.
repo: { required_checks: [test], up_to_date: true }
steps:
  - base: { files: { other.txt: "new\n" } }
  - advance: { status: pending, says: [head moved] }
    fault: { at: update-branch, then: head-moves }
  - advance: { status: pending, writes: { edit-comment: 1 }, says: [Waiting for CI] }
