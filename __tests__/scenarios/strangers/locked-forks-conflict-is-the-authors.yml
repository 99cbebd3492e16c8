about: A fix for the conflict of a fork that takes no pushes is refused for the true reason.
inputs: { forks: approved }
agent: [{ outcome: stuck }]
prs:
  - files: { src/tax.js: "exports.rate = 19;\n" }
    author: outsider
    fork: true
    maintainer_can_modify: false
    reviews: [{ by: maintainer, state: APPROVED, body: '' }]
steps:
  - base: { files: { src/tax.js: "exports.rate = 21;\n" } }
  - add: { comments: [{ by: maintainer, body: /babysit fix $HEAD }] }
  - advance: { status: needs-human, posts: takes no push, never_posts: [no agent is set, ^dispatch] }
