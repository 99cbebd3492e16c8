about: An approval whose words are read as harmless ends its writer's hold.
inputs: { merge: squash }
agent: [{ note: Done. }]
reads: { after the freeze: hold, has been lifted: harmless }
prs: [{ comments: [{ by: reviewer, body: This goes in after the freeze. }] }]
steps:
  - advance: { status: needs-human }
  - add: { reviews: [{ by: reviewer, state: APPROVED, body: The freeze has been lifted. }] }
  - advance: { status: merged, read_calls: 1, writes: { merge: 1, delete-branch: 1 } }
