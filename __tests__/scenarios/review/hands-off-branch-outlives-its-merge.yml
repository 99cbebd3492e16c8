about: A hands-off branch is merged, and not deleted.
inputs: { merge: squash, hands-off-branches: vendor/* }
prs: [{ head: vendor/1 }]
steps:
  - advance: { status: merged, writes: { merge: 1 } }
