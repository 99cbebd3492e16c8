about: Suggestions in one CRLF file go into one commit that credits their author; two that overlap are both left out.
inputs: { apply-suggestions: writers }
prs:
  - files: { list.txt: "a\r\nb\r\nc\r\nd\r\ne\r\nf" }
    threads:
      - { by: reviewer, line: 1, body: "```suggestion\na1\na2\n```" }
      - { by: reviewer, line: 2, body: "```suggestion\n```" }
      - { by: reviewer, start_line: 3, line: 4, body: "```suggestion\ncd\n```" }
      - { by: maintainer, start_line: 4, line: 5, body: "```suggestion\nde\n```" }
      - { by: reviewer, line: 6, body: "```suggestion\nF\n```" }
steps:
  - advance:
      status: pending
      writes: { push: 1, reply: 3 }
      files: { list.txt: "a1\r\na2\r\nc\r\nd\r\ne\r\nF" }
      posts: ['^fix: [^]*Co-authored-by: reviewer']
  - advance: { status: needs-human, says: [overlaps] }
