about: Greptile's summary does not take back the findings of its other comment.
inputs: { merge: squash }
steps:
  - add:
      comments:
        - by: greptile
          body: "<details>\n<summary>Additional Comments (1)</summary>\n\n**`src/feature-1.js`**\nThe handle leaks.\n\n</details>"
  - add: { comments: [{ by: greptile, body: '<h3>Confidence Score: 5/5</h3>' }] }
  - advance: { status: needs-human, says: handle leaks }
