about: One accept covers the jobs of its question, and not one that fails the same way afterwards.
prs:
  - runs: [{ jobs: { a: &red { result: failure, log: 'FAILED tests/test_hex.py::test_odd - ValueError' }, b: *red, c: in_progress } }]
steps:
  - advance: { status: needs-human, says: [2 jobs failed, They are CI / a and b.] }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: pending }
  - ci: { c: *red }
  - advance: { status: needs-human, says: 'needs-human: CI / c failed' }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: ready }
