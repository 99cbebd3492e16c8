about: A go-ahead ends only what came before it, and an outsider cannot give one.
inputs: { merge: squash }
prs: [{ comments: [{ by: maintainer, body: /babysit merge }, { by: author, body: Zwei Zeilen fehlen noch. }, { by: outsider, body: /babysit merge }] }]
steps:
  - advance: { status: needs-human, says: Zwei Zeilen }
  - add: { comments: [{ by: maintainer, body: /babysit drop $QUESTION }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
