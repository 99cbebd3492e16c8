about: A finding or a conflict on a bot's PR mentions its assignee, once.
repo: { files: { list.txt: "start\n" } }
prs:
  - { author: dependabot, assignees: [reviewer], threads: [{ by: coderabbit, body: This version drops a flag. }] }
  - { author: dependabot, assignees: [reviewer], files: { list.txt: "feature\n" } }
steps:
  - advance: { status: needs-human, posts: '@reviewer' }
  - advance: { status: needs-human, quiet: true }
  - base: { files: { list.txt: "main\n" } }
  - { advance: { status: needs-human, posts: '@reviewer' }, pr: 2 }
