about: A command on an unlabelled PR keeps it due until it has been carried out.
prs:
  - labels: []
    runs: [{ jobs: { test: failure, slow: in_progress } }]
    comments: [{ by: maintainer, body: /babysit retry }]
steps:
  - advance: { status: [pending, needs-human] }
  - ci: { slow: success }
  - sweep: { prs: [1] }
