about: A bold title inside a known fold is a section that nothing accounts for.
inputs: { merge: squash }
steps:
  - add: { reviews: [ { by: coderabbit, body: "**Actionable comments posted: 0**\n\n<details>\n<summary>📜 Review details</summary>\n\n**Blocking findings (1)**\n\nThe migration drops the users table.\n\n</details>" } ] }
  - wait: 6
  - advance: { status: [ needs-human, pending ], writes: any }
