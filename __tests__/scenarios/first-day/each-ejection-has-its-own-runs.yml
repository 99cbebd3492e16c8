about: On an unchanged base the queue's branch keeps its name, and an earlier head's failure is not blamed.
inputs: { merge: squash }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - eject: { test: { result: failure, log: "FAIL test/clock.test.js\n  ● clock › runs in UTC\n    expect(received).toBe(expected)" } }
  - advance: { status: needs-human }
  - push: { src/clock.js: "mended\n" }
  - ci: { test: success }
  - advance: { writes: any }
  - wait: 10
  - advance: { status: pending, writes: { merge: 1 } }
  - eject: { test: { result: failure, command: npm ci, log: "npm error code ECONNRESET\nnpm error network request to https://registry.example/left-pad failed, reason: read ECONNRESET" } }
  - advance: { status: pending, writes: { merge: 1 }, never_says: runs in UTC }
