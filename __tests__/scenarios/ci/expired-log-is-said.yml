about: A failed job whose log has expired is said so, and is not rerun on a guess.
prs: [{ runs: [{ jobs: { test: { result: failure, expired: true } } }] }]
steps:
  - advance: { status: needs-human, says: [log has expired] }
