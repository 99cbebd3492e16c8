about: A review that announces findings and shows none is not clean, though an earlier finding has ended.
inputs: { merge: squash }
prs: [{ threads: [{ by: copilot, body: Rename this., resolved: true }] }]
steps:
  - push: { notes.txt: "more\n" }
  - ci: { test: success }
  - add: { reviews: [{ by: copilot, body: "### 🟡 Changes recommended\n\nThe lock is never released." }] }
  - wait: 6
  - advance: { status: needs-human }
