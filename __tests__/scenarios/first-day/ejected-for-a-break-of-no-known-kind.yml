about: A break of the base that only a script's last lines show is waited out too.
inputs: { merge: squash }
repo: { merge_queue: true }
steps:
  - advance: { status: pending, writes: { merge: 1 } }
  - base: { files: { a: a }, runs: [{ jobs: &red { test: { result: failure, log: "Checking generated files\nschema.json is out of date, run make gen" } } }] }
  - eject: *red
  - advance: { status: pending, says: the same way on main }
  - base: { files: { a: b } }
  - advance: { status: pending, writes: { merge: 1 } }
