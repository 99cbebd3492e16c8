about: A PR that the queue ejects for the same failure after the base's repair is itself to blame.
inputs: { merge: squash }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - base: { files: { a: a }, runs: [{ jobs: &red { test: { result: failure, log: "FAIL test/clock.test.js\n  ● clock › runs in UTC\n    expect(received).toBe(expected)" } } }] }
  - eject: *red
  - advance: { status: pending, says: [the same way on main] }
  - sweep: { prs: [] }
  - base: { files: { a: b } }
  - advance: { status: pending, writes: { merge: 1 } }
  - eject: *red
  - advance: { status: needs-human, says: [go back into the queue] }
  - base: { files: { a: c } }
  - advance: { status: needs-human }
