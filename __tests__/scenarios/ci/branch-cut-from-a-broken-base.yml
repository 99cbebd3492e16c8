about: A PR that lacks the base's repair is updated, also when it was tested after the repair.
repo: { runs: [{ jobs: { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }] }
prs: [{ runs: [] }]
steps:
  - base: { files: { tax.py: "RATE = 20\n" } }
  - add: { runs: [{ event: push, jobs: { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }] }
  - advance: { status: pending, writes: { update-branch: 1 } }
  - advance: { status: pending, writes: { edit-comment: 1 }, says: [Waiting for CI] }
