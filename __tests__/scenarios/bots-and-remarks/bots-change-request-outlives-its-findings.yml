about: A bot's change request with no open finding is a question, and accepting it waives no approval.
repo: { approvals: 1 }
prs:
  - reviews: [{ by: lint-bot, state: CHANGES_REQUESTED }]
    threads: [{ by: lint-bot, body: This name is unused., resolved: true }]
steps:
  - push: { src/more.js: more }
  - ci: { test: success }
  - advance: { status: pending, posts: another look }
  - wait: 16
  - advance: { status: needs-human, posts: dismiss }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: pending, posts: Waiting for 1 approval }
