about: The review's section of the description comes back without a model, beside what a person wrote.
inputs: { agent-review: true }
agent: [{ verdict: { summary: It adds the feature., findings: [] } }]
prs: [{ body: The first text. }]
steps:
  - advance: { status: ready, writes: { edit-body: 1 }, posts: ['^The first text\.\n[\s\S]*It adds the feature'] }
  - set: { body: The second text. }
  - advance:
      status: ready
      agent_calls: 0
      writes: { edit-body: 1 }
      posts: ['^The second text\.\n[\s\S]*It adds the feature']
