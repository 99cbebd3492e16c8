about: A stacked PR names the one below it, tended or not, for as long as that one is open.
prs: [{ draft: true }, { base: feature-1 }, { base: feature-2, labels: [] }]
steps:
  - { pr: 2, advance: { status: ready, posts: 'stacked on #(&#8203;)?1' } }
  - sweep: { says: ['which must merge first'], never_says: [Merge it] }
  - advance: { status: pending }
  - sweep: { prs: [] }
  - set: { state: closed }
  - sweep: { prs: [2] }
