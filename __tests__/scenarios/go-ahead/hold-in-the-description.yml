about: The description can stop `ready`, until the words are taken out.
prs: [{ body: "Adds the export.\n\nDo not merge before Monday." }]
steps:
  - advance: { status: needs-human, says: before Monday }
  - set: { body: Adds the export. }
  - sweep: { prs: [1] }
  - advance: { status: ready }
