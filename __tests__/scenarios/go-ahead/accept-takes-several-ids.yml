about: One `accept` answers every id that it names.
prs: [{ threads: [{ by: copilot, body: The timer leaks. }, { by: copilot, body: The list may be empty. }] }]
steps:
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit accept f-01b614 f-5a0592 }] }
  - advance: { writes: { reply: 2, resolve: 2 } }
