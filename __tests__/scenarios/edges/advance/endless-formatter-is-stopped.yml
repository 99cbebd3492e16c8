about: A fix-command that always changes something stops at max-fix-attempts, journal or not.
inputs: { fix-command: echo // again >> src/feature-1.js, max-fix-attempts: 2 }
prs: [{ runs: [{ jobs: &red { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }] }]
steps:
  - advance: { status: pending, writes: { push: 1 } }
  - ci: *red
  - lose_journal: true
  - advance: { status: pending, writes: { push: 1 } }
  - ci: *red
  - lose_journal: true
  - advance: { status: needs-human }
