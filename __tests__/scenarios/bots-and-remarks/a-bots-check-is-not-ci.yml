about: A review bot's red status goes to no fixer. With review-bots off it is no gate either.
agent: [{ note: Done. }]
prs: [{ statuses: { CodeRabbit: failure } }]
steps:
  - advance: { status: needs-human, agent_calls: 0, says: CodeRabbit }
  - { advance: { status: ready }, inputs: { review-bots: 'off' } }
