about: A status that the base never has is no evidence that the base's CI ran.
inputs: { merge: squash }
prs: [{ runs: [], statuses: { "security/snyk (acme)": success } }]
steps:
  - advance: { status: [pending, needs-human] }
  - wait: 6
  - advance: { status: needs-human }
