about: CI that waits for approval on each push of the cloud agent is one question, put once to whoever asked for the PR.
prs: [{ author: copilot-agent, assignees: [maintainer], runs: &held [{ result: action_required }] }]
steps:
  - advance: { status: needs-human, posts: ['@maintainer'] }
  - push: { more.txt: "more\n" }
  - add: { runs: *held }
  - advance: { status: needs-human, never_posts: ['@maintainer'] }
