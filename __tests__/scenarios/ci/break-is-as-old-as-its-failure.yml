about: A break is as old as its own failure, not as the base's redness.
repo: { runs: [{ jobs: { test: success, lint: failure } }] }
prs: [{ runs: [{ jobs: { test: in_progress } }] }]
steps:
  - wait: 2000
  - base: { files: { a.txt: "a\n" }, runs: [{ jobs: { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' }, lint: failure } }] }
  - push: { b.txt: "b\n" }
  - ci: { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } }
  - advance: { status: pending }
