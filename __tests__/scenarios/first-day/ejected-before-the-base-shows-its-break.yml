about: The base's own run fails only after the ejection. The question ends, and the repair enqueues the PR, whatever a summing-up job said.
inputs: { merge: squash }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - eject:
      test: &red { result: failure, log: "FAIL test/clock.test.js\n  ● clock › runs in UTC\n    expect(received).toBe(expected)" }
      ci-ok: { result: failure, log: "Not all is well" }
  - advance: { status: needs-human }
  - base: { files: { a: a }, runs: [{ jobs: { test: *red } }] }
  - sweep: { prs: [1] }
  - advance: { status: pending, says: [the same way on main] }
  - wait: 1500
  - sweep: { prs: [1] }
  - advance: { status: needs-human, says: [Can someone repair main] }
  - lose_journal: true
  - base: { files: { a: b } }
  - sweep: { prs: [1] }
  - advance: { status: pending, writes: { merge: 1 } }
