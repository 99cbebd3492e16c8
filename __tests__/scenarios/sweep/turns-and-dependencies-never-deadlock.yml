about: Where turns and a dependency would form a circle, nobody waits behind the PR that depends on a later one.
inputs: { take-turns: true }
repo: { files: { a.txt: "a\n", b.txt: "b\n" } }
prs:
  - { body: 'Depends on #3', files: { a.txt: "1\n" } }
  - { files: { a.txt: "2\n", b.txt: "2\n" } }
  - { files: { b.txt: "3\n" } }
steps:
  - advance: { status: pending, says: ['#3'] }
  - { advance: { status: ready }, pr: 2 }
  - { advance: { status: pending, says: ['behind #2'] }, pr: 3 }
