about: With notify, the author hears once of each head that becomes ready. A bot does not.
inputs: { notify: ready }
prs: [{}, { author: dependabot }]
steps:
  - advance: { status: ready, posts: '@author, this PR is ready' }
  - lose_journal: true
  - advance: { quiet: true }
  - push: { src/more.js: more }
  - advance: { status: pending, writes: { comment: 0 } }
  - ci: { test: success }
  - advance: { writes: { comment: 1 }, posts: '@author' }
  - { pr: 2, advance: { status: ready, never_posts: '@\w' } }
