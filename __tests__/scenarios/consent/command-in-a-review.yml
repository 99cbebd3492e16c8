about: A pause in the body of a review counts.
inputs: { merge: squash }
steps:
  - add: { reviews: [{ by: reviewer, state: APPROVED, body: "Good.\n\n/babysit pause" }] }
  - advance: { status: skipped }
