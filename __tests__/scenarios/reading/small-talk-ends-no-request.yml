about: The author's harmless comment leaves a maintainer's request open.
agent:
  - { outcome: stuck, note: It needs a decision. }
reads: { changelog entry: request, Good idea: harmless }
steps:
  - add: { comments: [ { by: maintainer, body: Please add a changelog entry. } ] }
  - advance: { status: needs-human }
  - add: { comments: [ { by: author, body: "Good idea, I will do that tomorrow." } ] }
  - advance: { status: needs-human, writes: any }
