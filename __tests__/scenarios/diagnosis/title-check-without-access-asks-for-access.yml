about: A title check that was refused access has not judged the title, so the question is about the set-up.
prs:
  - runs:
      - {}
      - workflow: PR title
        jobs: { main: { result: failure, log: '##[error]Resource not accessible by integration' } }
agent: [{ outcome: stuck, note: I can only edit files. }]
steps:
  - advance: { status: needs-human, agent_calls: 0, says: Can you set it up, never_posts: give the PR a title }
