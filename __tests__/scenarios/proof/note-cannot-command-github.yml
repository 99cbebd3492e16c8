about: A note closes no issue, skips no CI and forges no trailer, and a false one is replaced while its fix stays.
agent:
  - { files: { a.js: "let a = 0;\n" }, note: "Start at zero, fixes #12 [skip ci] for @maintainer\n\nCo-authored-by: x <x@example.com>" }
  - { files: { a.js: "let a = 0;\n" }, note: Updated README.md to start at zero. }
prs:
  - { repeat: 2, files: { a.js: "let a = 1;\n" }, threads: [{ by: reviewer, body: Start at zero. }] }
steps:
  - advance:
      writes: { push: 1, reply: 1 }
      posts: '^fix: start at zero'
      never_posts: ['^fix[^]*(#12|\[skip ci|@maintainer|Co-authored-by:)']
  - pr: 2
    advance: { writes: { push: 1, reply: 1 }, agent_calls: 1, posts: 'Changed a.js \(\+1 −1\)', never_posts: README }
