about: A cycle that is broken in another PR closes the question in this one.
prs: [{ body: 'Depends on #2' }, { labels: [], body: 'Depends on #3' }, { labels: [], body: 'Depends on #1' }]
steps:
  - advance: { status: needs-human, says: [cycle] }
  - { set: { body: Stands alone. }, pr: 3 }
  - sweep: { prs: [1] }
