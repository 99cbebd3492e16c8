about: A base that keeps breaking gets a head enqueued again three times, and then it is a question.
inputs: { merge: squash }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - base: { files: { a: broken 1 }, runs: [{ jobs: &red { test: { result: failure, log: "FAIL test/clock.test.js\n  ● clock › runs in UTC\n    expect(received).toBe(expected)" } } }] }
  - eject: *red
  - base: { files: { a: repaired 1 } }
  - advance: { status: pending, writes: { merge: 1 } }
  - base: { files: { a: broken 2 }, runs: [{ jobs: *red }] }
  - eject: *red
  - base: { files: { a: repaired 2 } }
  - advance: { status: pending, writes: { merge: 1 } }
  - base: { files: { a: broken 3 }, runs: [{ jobs: *red }] }
  - eject: *red
  - base: { files: { a: repaired 3 } }
  - advance: { status: pending, writes: { merge: 1 } }
  - base: { files: { a: broken 4 }, runs: [{ jobs: *red }] }
  - eject: *red
  - base: { files: { a: repaired 4 } }
  - advance: { status: needs-human }
