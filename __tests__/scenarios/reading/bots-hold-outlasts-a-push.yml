about: A review bot's hold is not ended by a push.
agent:
  - { note: Done. }
reads: { loses data: hold }
prs:
  - reviews: [ { by: gemini, body: "## Code Review\n\nThis loses data and must wait for the backup." } ]
steps:
  - advance: { status: needs-human }
  - push: { docs/a.md: "One.\n" }
  - ci: { test: success }
  - advance: { status: needs-human, writes: any }
