about: The same failure in another job of the base excuses nothing.
repo: { runs: [{ jobs: { nightly: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }] }
prs: [{ runs: [{ jobs: { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }] }]
steps:
  - advance: { status: needs-human }
