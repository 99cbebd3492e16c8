about: A retry asks again for a review that never came.
inputs: { copilot-review: required, review-timeout-minutes: 5 }
steps:
  - advance: { status: pending, writes: { request-review: 1 } }
  - wait: 6
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { status: pending, writes: { request-review: 1 } }
