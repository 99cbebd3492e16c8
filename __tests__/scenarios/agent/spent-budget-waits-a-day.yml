about: With its tokens spent, model work waits for the next day while the rest goes on.
inputs: { max-tokens-per-pr: 1000, apply-suggestions: writers }
agent: [{ outcome: declined, note: The caller closes it. }]
prs: [{ threads: [{ by: lint-bot, body: This leaks a file handle. }] }]
steps:
  - advance: { writes: { reply: 1, resolve: 1 }, posts: ['1 model call, 1,000 tokens'] }
  - add:
      threads:
        - { by: lint-bot, body: This leaks a socket. }
        - { by: reviewer, body: "```suggestion\nexport const one = 1;\n```" }
  - lose_journal: true
  - advance: { status: pending, agent_calls: 0, writes: { push: 1, reply: 1 } }
  - ci: { test: success }
  - wait: 1440
  - advance: { agent_calls: 1, writes: { reply: 1, resolve: 1 } }
