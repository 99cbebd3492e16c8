about: A push that leaves a conflict as it was does not mention the author again.
repo: { files: { list.txt: "start\n" } }
prs: [{ files: { list.txt: "feature\n" } }]
steps:
  - base: { files: { list.txt: "main\n" } }
  - advance: { status: needs-human, posts: '@author' }
  - push: { docs/a.md: "One.\n" }
  - advance: { status: needs-human, writes: { comment: 0 } }
