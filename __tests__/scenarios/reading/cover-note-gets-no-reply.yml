about: A review's cover note that is read as harmless gets no reply, and only its thread is worked on.
agent: [{ files: { a.js: "let a = 0;\n" } }]
reads: { few notes inline: harmless }
prs:
  - files: { a.js: "let a = 1;\n" }
    reviews: [{ by: reviewer, state: CHANGES_REQUESTED, body: I left a few notes inline. }]
    threads: [{ by: reviewer, body: The count must start at zero. }]
steps:
  - advance: { read_calls: 1, agent_calls: 1, writes: { push: 1, reply: 1, request-review: 1 }, never_posts: few notes inline }
