about: A flaky check is rerun before the base is blamed for it.
inputs: { flaky-checks: 'CI / te*', max-reruns: 1 }
repo:
  runs: [{ jobs: &broken { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }]
prs: [{ runs: [{ jobs: *broken }] }]
steps:
  - advance: { status: pending, writes: { rerun: 1 } }
  - ci: *broken
  - advance: { status: pending, says: [same way on main] }
