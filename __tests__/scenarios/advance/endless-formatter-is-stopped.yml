about: A fix-command that always changes something stops at max-fix-attempts, journal or not.
inputs: { fix-command: echo // again >> src/feature-1.js, max-fix-attempts: 2 }
prs: [{ runs: [{ jobs: &red { test: { result: failure, log: 'Code style issues found. Run the formatter to fix.' } } }] }]
steps:
  - advance: { status: pending, writes: { push: 1 } }
  - ci: *red
  - lose_journal: true
  - advance: { status: pending, writes: { push: 1 } }
  - ci: *red
  - lose_journal: true
  - advance: { status: needs-human }
