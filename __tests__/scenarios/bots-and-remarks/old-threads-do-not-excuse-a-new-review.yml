about: A review that announces findings and shows none is a question, though an earlier head had threads.
inputs: { merge: squash }
prs: [{ threads: [{ by: bugbot, body: The handle leaks., resolved: true }] }]
steps:
  - push: { src/b.js: "close();\n" }
  - ci: { test: success }
  - add: { reviews: [{ by: bugbot, body: "<!-- BUGBOT_REVIEW -->\nCursor Bugbot has reviewed your changes and found 2 potential issues." }] }
  - wait: 6
  - advance: { status: needs-human, says: has no threads }
