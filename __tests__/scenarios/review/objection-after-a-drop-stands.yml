about: A reviewer who objects after the author's drop has the last word, even if no run came between.
prs: [{ threads: [{ by: reviewer, body: This leaks., replies: [{ by: author, body: /babysit drop harmless }] }] }]
steps:
  - add: { replies: [{ thread: 1, by: reviewer, body: 'No, it takes the server down.' }] }
  - advance: { status: needs-human, writes: any }
