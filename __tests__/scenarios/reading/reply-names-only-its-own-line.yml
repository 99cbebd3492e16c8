about: Of three fixes in one file, a reply names a line only where the change is at that finding.
agent: [{ files: { a.txt: "A\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nL\n" } }]
prs:
  - files: { a.txt: "a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\n" }
    threads:
      - { by: reviewer, line: 1, body: Start with a capital. }
      - { by: reviewer, line: 6, body: The list needs a clear end. }
      - { by: reviewer, line: 12, body: The last one should stand out. }
steps:
  - advance: { writes: any, posts: ['at a\.txt:1\. ', 'at a\.txt\. ', 'at a\.txt:12\. '] }
