about: Where fixes are only offered, an applied suggestion waits for an accept as well.
inputs: { fixes: offer, apply-suggestions: writers }

prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    threads: [{ by: reviewer, body: "```suggestion\nexports.rate = 20;\n```" }]
steps:
  - advance: { status: needs-human, files: { src/tax.js: *wrong }, posts: 'fixes: offer' }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { writes: { push: 1, reply: 1 } }
