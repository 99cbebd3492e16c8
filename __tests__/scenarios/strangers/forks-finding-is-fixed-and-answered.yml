about: A bot's suggestion on an approved fork is pushed, answered and resolved.
inputs: { forks: approved, apply-suggestions: coderabbitai }

prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    threads: [{ by: coderabbit, body: "```suggestion\nexports.rate = 20;\n```" }]
    author: outsider
    fork: true
    reviews: [{ by: maintainer, state: APPROVED, body: '' }]
steps:
  - advance: { status: pending }
  - work: true
  - advance: { writes: { push: 1, reply: 1, resolve: 1 }, files: { src/tax.js: "exports.rate = 20;\n" } }
