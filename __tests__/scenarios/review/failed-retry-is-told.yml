about: When a retry ends in the same question, the author hears of it.
prs: [{ reviews: &refusal [{ by: copilot, body: Copilot wasn't able to review this pull request because it exceeds the maximum number of files (300). }] }]
steps:
  - advance: { status: needs-human, posts: ['@author'] }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { status: pending, writes: { request-review: 1 } }
  - add: { reviews: *refusal }
  - advance: { status: needs-human, posts: ['@author'] }
