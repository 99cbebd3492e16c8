about: A command with nothing to act on gets one reply that says so, also when the journal is lost.
steps:
  - advance: { status: ready }
  - add: { comments: [{ by: maintainer, body: /babysit fix }] }
  - advance: { writes: { comment: 1 }, posts: Nothing is open }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { writes: { comment: 1 }, posts: nothing to rerun }
  - add: { comments: [{ by: maintainer, body: /babysit resume }] }
  - advance: { writes: { comment: 1 }, posts: not paused }
  - add: { comments: [{ by: maintainer, body: /babysit amend Keep the old name. }] }
  - advance: { writes: { comment: 1 }, posts: Setting agent }
  - lose_journal: true
  - advance: { quiet: true }
  - set: { state: closed }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { status: closed, writes: { comment: 1 }, posts: Reopening }
  - advance: { quiet: true }
