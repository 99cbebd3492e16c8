about: A transient ejection from the merge queue is enqueued again within max-reruns, then is a question.
inputs: { merge: squash, max-reruns: 1 }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - eject: &flake { test: { result: failure, log: 'npm error network read ECONNRESET' } }
  - advance: { status: pending, writes: { merge: 1 } }
  - eject: *flake
  - advance: { status: needs-human, says: [ECONNRESET] }
