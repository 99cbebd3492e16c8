about: A listed bot that has not spoken is a wait, and then a question that can be accepted.
inputs: { review-bots: 'coderabbit' }
steps:
  - advance: { status: pending }
  - wait: 10
  - advance: { status: needs-human, says: coderabbitai review }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: ready }
