about: Copilot's run shows that it was asked, so nothing merges while its first review is on the way.
inputs: { merge: squash }
prs:
  - runs:
      - jobs: { test: success }
      - { workflow: Copilot, jobs: { copilot-pull-request-reviewer: in_progress } }
steps:
  - advance: { status: pending }
