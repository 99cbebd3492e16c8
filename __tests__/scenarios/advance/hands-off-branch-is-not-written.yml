about: A hands-off branch gets neither a push nor an update, and any other gets both.
inputs: { apply-suggestions: copilot, update-branch: always }
prs:
  - head: vendor/1
    files: { src/total.js: "let sum = 1;\n" }
    threads: [{ by: copilot, body: "```suggestion\nlet sum = 0;\n```" }]
  - head: vendor/2
steps:
  - base: { files: { news.txt: "new\n" } }
  - { advance: { status: needs-human, says: [hands-off] }, inputs: { hands-off-branches: vendor/* } }
  - { advance: { status: ready }, pr: 2, inputs: { hands-off-branches: vendor/* } }
  - advance: { status: pending, writes: { push: 1, reply: 1, resolve: 1, request-review: 1 } }
  - { advance: { status: pending, writes: { update-branch: 1 } }, pr: 2 }
  - { advance: { status: pending, writes: { edit-comment: 1 }, says: [Waiting for CI] }, pr: 2 }
