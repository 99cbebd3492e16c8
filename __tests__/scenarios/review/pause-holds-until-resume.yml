about: Nothing is fixed between a writer's pause and resume.
inputs: { fix-command: echo fixed > src/feature-1.js }
prs:
  - runs: [{ jobs: { lint: failure } }]
    comments: [{ by: maintainer, body: /babysit pause }]
steps:
  - advance: { status: skipped, says: [paused] }
  - advance: { quiet: true }
  - add: { comments: [{ by: maintainer, body: /babysit resume }] }
  - advance: { status: pending, writes: { push: 1 } }
