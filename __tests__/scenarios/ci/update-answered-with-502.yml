about: An update that landed although GitHub answered 502 is not asked for twice.
repo: { required_checks: [test], up_to_date: true }
steps:
  - base: { files: { other.txt: "new\n" } }
  - advance: { status: pending, writes: { update-branch: 1 } }
    fault: { at: update-branch, then: lost-response }
  - advance: { status: pending }
