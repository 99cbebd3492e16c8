about: A PR with several commits is not due again once it has had its advance, in whatever order the sweep reads them.
repo: { approvals: 1 }
steps:
  - push: { a.txt: "1\n" }
  - push: { a.txt: "2\n" }
  - push: { a.txt: "3\n" }
  - push: { a.txt: "4\n" }
  - ci: { test: success }
  - advance: { status: pending }
  - wait: 20
  - sweep: { prs: [] }
