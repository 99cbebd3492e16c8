about: An agent that crashes is called again, and nobody is mentioned while attempts are left.
agent: [{ exit: 1 }, { files: { a.js: "let a = 0;\n" } }]
prs: [{ files: { a.js: "let a = 1;\n" }, threads: [{ by: reviewer, body: The count must start at zero. }] }]
steps:
  - advance: { agent_calls: 2, writes: any, files: { a.js: "let a = 0;\n" }, never_posts: '@author' }
