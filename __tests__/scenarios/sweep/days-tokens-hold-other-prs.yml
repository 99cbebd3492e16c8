about: The sweep totals the day's tokens, and another PR's advance holds its model work at the budget.
inputs: { max-tokens-per-day: 1000 }
agent: [{ outcome: stuck, note: It needs a decision., tokens: 2000 }]
prs: [{ threads: [{ by: copilot, body: Cache this. }], repeat: 2 }]
steps:
  - advance: { status: needs-human, agent_calls: 1 }
  - sweep: { prs: [2], says: ['2,000 tokens'] }
  - { advance: { status: pending, agent_calls: 0 }, pr: 2 }
