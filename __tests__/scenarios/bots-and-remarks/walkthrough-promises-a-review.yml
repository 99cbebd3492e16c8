about: A bot that has posted only its walkthrough has spoken, so the merge waits for its review.
inputs: { merge: squash, review-timeout-minutes: 30 }
prs:
  - comments:
      - by: coderabbit
        body: "<!-- This is an auto-generated comment: summarize by coderabbit.ai -->\n\n## Walkthrough\n\nAdds a constant."
steps:
  - advance: { status: pending, says: CodeRabbit has not reviewed }
