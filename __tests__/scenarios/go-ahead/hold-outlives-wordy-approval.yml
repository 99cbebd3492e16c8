about: An approval with words does not end a hold without merge either.
inputs: {}
steps:
  - add: { comments: [{ by: reviewer, body: "Do not merge before Monday." }] }
  - add: { reviews: [{ by: reviewer, state: APPROVED, body: "Code is fine, my note on Monday stands." }] }
  - advance: { status: [pending, needs-human], writes: any }
