about: An objection in a bot's thread counts beside a command too.
inputs: { merge: squash }
agent: [{ outcome: declined, note: The value is a constant. }]
prs:
  - threads:
      - by: lint-bot
        body: This value is never checked.
        replies: [{ by: reviewer, body: "It is worse than that. This has to change.\n\n/babysit retry" }]
steps:
  - advance: { writes: any }
  - wait: 10
  - advance: { status: [pending, needs-human], writes: any }
