about: Gemini's prose is read when it has no threads, and a bot's hold is quoted.
agent: [{ note: Done. }]
reads: { tidy change: harmless, loses data: hold }
prs:
  - reviews: [{ by: gemini, body: "## Code Review\n\nA tidy change that does what it says." }]
  - reviews: [{ by: gemini, body: "## Code Review\n\nThis loses data." }]
steps:
  - advance: { status: ready, read_calls: 1 }
  - { advance: { status: needs-human, says: [gemini-code-assist asks not to merge, This loses data] }, pr: 2 }
