about: The cloud agent's code needs a look.
inputs: { merge: squash }
prs: [{ author: copilot-agent }]
steps:
  - advance: { status: [pending, needs-human], writes: any }
