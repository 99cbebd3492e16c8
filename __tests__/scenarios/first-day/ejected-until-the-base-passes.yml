about: A base that no longer compiles is not repaired, so the PR stays out of the queue until its job passes.
inputs: { merge: squash }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - base: { files: { a: a }, runs: [{ jobs: &red { test: { result: failure, log: "FAIL test/clock.test.js\n  ● clock › runs in UTC\n    expect(received).toBe(expected)" } } }] }
  - eject: *red
  - advance: { status: pending, says: [the same way on main] }
  - base: { files: { a: b }, runs: [{ jobs: { test: { result: failure, log: "src/a.ts(1,1): error TS2304: Cannot find name 'b'." } } }] }
  - advance: { status: pending, writes: { merge: 0 }, says: still fails on main }
  - base: { files: { a: c } }
  - advance: { status: pending, writes: { merge: 1 } }
