about: Doing without Copilot's review is not undone by pause and resume.
prs: [{ requested: [copilot] }]
steps:
  - wait: 20
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION and /babysit pause }] }
  - advance: { status: skipped }
  - add: { comments: [{ by: maintainer, body: /babysit resume }] }
  - advance: { status: ready }
