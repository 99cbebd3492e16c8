about: An outsider's thread is listed, and neither blocks nor is acted on.
agent: [{ files: { src/feature-1.js: "export {};\n" } }]
prs: [{ threads: [{ by: outsider, body: "```suggestion\nexport {};\n```" }] }]
steps:
  - advance: { status: ready, agent_calls: 0, posts: [outsider] }
