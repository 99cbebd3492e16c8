about: Copilot's refusal is a question with its cause, and is not requested again.
inputs: { copilot-review: required }
prs:
  - reviews:
      - by: copilot
        body: Copilot wasn't able to review this pull request because it exceeds the maximum number of files (300).
steps:
  - advance: { status: needs-human, says: [maximum number of files] }
