about: An unknown bot's review body is read even if the review has a thread.
inputs: { merge: squash }
agent:
  - { outcome: stuck, note: It needs a decision. }
reads: { drops the users table: request }
prs:
  - reviews: [ { by: lint-bot, body: The migration also drops the users table. Keep it. } ]
    threads: [ { by: lint-bot, body: Close the file., resolved: true } ]
steps:
  - advance: { status: needs-human, read_calls: 1 }
