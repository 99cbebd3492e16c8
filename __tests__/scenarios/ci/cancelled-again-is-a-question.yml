about: A cancelled run is rerun once, and then asked about.
prs: [{ runs: [{ jobs: { test: cancelled, build: cancelled } }] }]
steps:
  - advance: { status: pending, writes: { rerun: 1 } }
  - ci: { test: cancelled, build: cancelled }
  - advance: { status: needs-human }
