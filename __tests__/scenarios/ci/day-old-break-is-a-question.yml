about: Waiting for a broken base costs no more than any idle look, and a day of it is a question.
repo:
  runs: [{ jobs: &broken { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }]
inputs: { fix-command: echo fixed >> src/feature-1.js }
prs: [{ runs: [{ jobs: *broken }] }]
steps:
  - advance: { status: pending }
  - wait: 60
  - advance: { status: pending, quiet: true, max_requests: 7 }
  - wait: 1440
  - advance: { status: needs-human, says: [main] }
  - base: { files: { tax.py: "RATE = 20\n" } }
  - advance: { status: pending, writes: { update-branch: 1 } }
  - advance: { status: pending, writes: { edit-comment: 1 }, says: [Waiting for CI] }
