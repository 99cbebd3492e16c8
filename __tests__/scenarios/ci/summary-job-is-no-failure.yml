about: A job that only reports the failure of others is not blamed on the PR.
repo:
  runs: [{ jobs: { test: &broken { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }]
prs:
  - runs:
      - jobs:
          test: *broken
          ci-ok: { result: failure, log: One or more jobs failed or were cancelled. }
steps:
  - advance: { status: pending }
