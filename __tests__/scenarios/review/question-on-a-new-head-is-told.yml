about: A question that was closed, and comes up again on a later head, mentions the author again.
prs: [{ reviews: &doubt [{ by: copilot, body: "### 🔵 Needs a closer look\n\nThe locking is subtle." }] }]
steps:
  - advance: { status: needs-human, posts: ['@author'] }
  - push: { src/more.js: "const b = 1;\n" }
  - ci: { test: success }
  - advance: { status: pending, writes: { request-review: 1 } }
  - add: { reviews: *doubt }
  - advance: { status: needs-human, posts: ['@author'] }
