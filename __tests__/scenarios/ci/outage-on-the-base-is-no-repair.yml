about: A base run that died on the network before its tests does not show that the break is repaired.
repo:
  runs: [{ jobs: &broken { test: { result: failure, log: 'FAILED tests/test_tax.py::test_rate - assert 19 == 20' } } }]
prs: [{ runs: [{ jobs: *broken }] }]
steps:
  - base:
      files: { other.txt: "new\n" }
      runs: [{ jobs: { test: { result: failure, log: "npm error code ECONNRESET\nnpm error network aborted" } } }]
  - advance: { status: [pending, needs-human], never_posts: [is repaired] }
