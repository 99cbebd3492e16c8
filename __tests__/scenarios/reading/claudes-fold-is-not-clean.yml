about: Claude's folded text is not covered by its verdict.
inputs: { merge: squash }
steps:
  - add: { comments: [ { by: claude, body: "LGTM\n\n<details><summary>Code review</summary>\n\nThe migration drops the users table.\n\n</details>" } ] }
  - wait: 6
  - advance: { status: [ needs-human, pending ], writes: any }
