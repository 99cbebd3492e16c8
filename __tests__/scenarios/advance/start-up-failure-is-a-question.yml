about: A run that failed at start-up has no job to rerun, and needs a person.
prs: [{ runs: [{ result: startup_failure }] }]
steps:
  - advance: { status: needs-human, says: [start-up] }
