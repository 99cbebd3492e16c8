about: GitHub holds every run that Copilot's review starts, and such a run says nothing of the head.
prs:
  - reviews: [{ by: copilot }]
    runs:
      - jobs: { test: success }
      - { workflow: Chat, event: pull_request_review, result: action_required }
steps:
  - advance: { status: ready }
