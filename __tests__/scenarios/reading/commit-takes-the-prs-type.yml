about: A fix on a PR about tests has the PR's type, a subject that says something, and one short trailer.
agent: [{ files: { index.js: "let a = 0;\nlet b = 0;\n" }, note: '' }]
prs:
  - title: 'test(cart): cover the totals'
    files: { index.js: "let a = 1;\nlet b = 1;\n" }
    threads: [{ by: reviewer, body: The count must start at zero. }, { by: reviewer, line: 2, body: So must the sum. }]
steps:
  - advance:
      writes: any
      posts: '^test(\(cart\))?: '
      never_posts: ['^\w+(\(cart\))?: change index\.js', '\nBabysit[\w-]*: .*\nBabysit', '\nBabysit[\w-]*: .{120}']
