about: A run that requested a review is pending, also when GitHub's answer was lost.
inputs: { copilot-review: required }
prs: [{ threads: [{ by: reviewer }] }]
steps:
  - advance: { status: pending, writes: { request-review: 1 } }
    fault: { at: request-review, then: lost-response }
  - advance: { status: needs-human }
