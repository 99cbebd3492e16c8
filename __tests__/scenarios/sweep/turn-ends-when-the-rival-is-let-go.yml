about: A PR stops waiting behind one that is no longer tended.
inputs: { take-turns: true }
repo: { files: { a.txt: "a\n" } }
prs: [{ files: { a.txt: "1\n" } }, { files: { a.txt: "2\n" } }]
steps:
  - { advance: { status: pending }, pr: 2 }
  - set: { labels: [] }
  - sweep: { prs: [2] }
