about: A branch is not updated while a conversation that must be resolved blocks it too.
repo: { required_checks: [test], up_to_date: true, resolve_threads: true }
prs: [{ threads: [{ by: reviewer, body: 'Why a loop?', replies: [{ by: author, body: It streams. }] }] }]
steps:
  - base: { files: { other.txt: "new\n" } }
  - advance: { status: pending, says: [resolved] }
