about: A spent quota is a question, and is tried again after some hours.
inputs: { copilot-review: required }
repo: { copilot_quota: false }
steps:
  - advance: { status: needs-human, says: [quota] }
  - set: { copilot_quota: true }
  - wait: 400
  - advance: { status: pending, writes: { request-review: 1 } }
