about: Red CI that Copilot's cloud agent is working on is cheap to look at again.
prs:
  - author: copilot-agent
    runs:
      - jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } }
      - { workflow: Copilot agent, jobs: { copilot: in_progress } }
steps:
  - advance: { status: pending }
  - advance: { status: pending, quiet: true, agent_calls: 0, max_requests: 7 }
