about: A commit status that stays pending is a wait, then a question.
prs: [{ runs: [], statuses: { deploy/preview: pending } }]
steps:
  - advance: { status: pending }
  - wait: 90
  - advance: { status: needs-human, says: [deploy/preview] }
