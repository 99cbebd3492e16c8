about: A bot's comment that is in no format stops something only as a request or a hold.
inputs: { merge: squash }
agent: [{ outcome: stuck, note: It needs a decision. }]
reads: { licence forbids: hold, Add the header: request }
prs:
  - comments: [{ by: lint-bot, body: The licence forbids this package. }]
  - comments: [{ by: lint-bot, body: Add the header to each file. }]
  - comments: [{ by: claude, body: "**Claude finished the task**\n\nAdd the header to each file." }]
steps:
  - advance: { status: needs-human, read_calls: 1, agent_calls: 0 }
  - { advance: { status: needs-human, read_calls: 1, min_agent_calls: 1 }, pr: 2 }
  - { advance: { status: needs-human, read_calls: 1, min_agent_calls: 1 }, pr: 3 }
