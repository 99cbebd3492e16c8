about: An approved suggestion whose lines have changed is left to a person, who is told why.
inputs: { apply-suggestions: writers }
prs:
  - threads: [{ by: reviewer, outdated: true, body: "```suggestion\nlet sum = 0;\n```" }]
steps:
  - advance: { status: needs-human, says: [outdated] }
