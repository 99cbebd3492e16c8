about: A sign-off check, a deployment that awaits authorisation and a job that refuses bots go to no model.
agent: [{ outcome: stuck }]
prs:
  - runs: [{ app: dco, jobs: { DCO: { result: action_required, title: DCO, summary: One commit is not signed off. } } }]
  - statuses: { Preview: { state: failure, description: Authorization required to deploy. } }
  - runs: [{ jobs: { review: { result: failure, log: '##[error]Workflow initiated by non-human actor: helper (type: Bot).' } } }]
steps:
  - advance: { status: needs-human, agent_calls: 0, says: [One commit is not signed off, Can you sign] }
  - { pr: 2, advance: { status: needs-human, agent_calls: 0, says: authorise the deployment } }
  - { pr: 3, advance: { status: needs-human, agent_calls: 0, says: "refuses a bot's push" } }
