about: A bot that edits one comment for each review can raise a point again, and its rounds end too.
inputs: { max-review-rounds: 3 }
agent: [{ files: { src/feature-1.js: "one;\n" } }, { files: { src/feature-1.js: "two;\n" } }]
prs:
  - comments:
      - by: greptile
        body: &review "<details>\n<summary>Additional Comments (1)</summary>\n\n**`src/feature-1.js`**\nThe handle leaks.\n\n</details>"
steps:
  - advance: { writes: { push: 1 } }
  - ci: { test: success }
  - edit: { by: greptile, body: *review }
  - advance: { writes: { push: 1 } }
  - ci: { test: success }
  - lose_journal: true
  - edit: { by: greptile, body: *review }
  - advance: { status: needs-human, agent_calls: 0, says: review number 3 }
