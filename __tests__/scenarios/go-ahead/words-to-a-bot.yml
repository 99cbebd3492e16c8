about: A request to another agent is neither praise nor our command.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: maintainer, body: "@claude revert this" }] }
  - advance: { status: [pending, needs-human], writes: any }
