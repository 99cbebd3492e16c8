about: A PR that failed in the queue for a reason of its own, beside the base's, stays out once the base is repaired.
inputs: { merge: squash }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - base:
      files: { a: a }
      runs: [{ jobs: { test: &red { result: failure, log: "FAIL test/clock.test.js\n  ● clock › runs in UTC" } } }]
  - eject: { test: *red, types: { result: failure, log: "src/a.ts(1,1): error TS2304: Cannot find name 'b'." } }
  - advance: { status: needs-human }
  - base: { files: { a: b } }
  - advance: { status: needs-human }
