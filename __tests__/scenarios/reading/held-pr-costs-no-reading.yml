about: A PR that a title or a label holds is not read yet.
agent:
  - { note: Done. }
prs:
  - title: "WIP: totals"
    body: Adds the totals.
  - labels: [ babysit, do-not-merge ]
    body: Adds the totals.
steps:
  - advance: { status: pending, read_calls: 0 }
  - advance: { status: pending, read_calls: 0 }
    pr: 2
