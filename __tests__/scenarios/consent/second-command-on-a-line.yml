about: A pause after another command's reason, on the same line, counts or is answered.
inputs: { merge: squash, copilot-review: 'off' }
prs: [{ threads: [{ by: copilot, body: A leak., replies: [{ by: maintainer, body: "/babysit drop not a leak. /babysit pause" }] }] }]
steps:
  - advance: { writes: any }
