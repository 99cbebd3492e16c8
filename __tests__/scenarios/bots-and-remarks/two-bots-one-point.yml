about: Two bots that make one point cost one item, and each gets its answer.
agent: [{ files: { src/feature-1.js: "close();\n" }, note: Closed it. }]
prs:
  - threads:
      - { by: bugbot, body: "### File handle leaks on error\n\nThe handle is never closed." }
      - { by: codex, body: "**Close the file handle on error**\n\nIt leaks." }
steps:
  - advance: { agent_calls: 1, says: 'repair, 1 item', writes: { push: 1, reply: 2, resolve: 2 } }
