about: A failure on a bot's PR mentions its assignee, or else whoever labelled it.
prs:
  - { author: dependabot, assignees: [reviewer], runs: &red [{ jobs: { test: { result: failure, log: 'FAIL src/a.test.js' } } }] }
  - { author: dependabot, labels: [], runs: *red }
steps:
  - advance: { status: needs-human, posts: '@reviewer' }
  - { set: { labels: [babysit] }, pr: 2 }
  - { advance: { status: needs-human, posts: '@maintainer' }, pr: 2 }
