about: Where turns and a dependency form a circle, the PR that the others depend on does not wait.
inputs: { take-turns: true }
repo: { files: { a.txt: "a\n", b.txt: "b\n" } }
prs:
  - { body: 'Depends on #3', files: { a.txt: "1\n" } }
  - { files: { a.txt: "2\n", b.txt: "2\n" } }
  - { files: { b.txt: "3\n" } }
steps:
  - advance: { status: [pending, needs-human] }
  - { advance: { status: [pending, ready, needs-human] }, pr: 2 }
  - { advance: { status: [ready, needs-human] }, pr: 3 }
