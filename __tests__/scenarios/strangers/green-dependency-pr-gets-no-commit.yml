about: A finding on a green dependency PR gets no commit, also on command.
inputs: { dependency-prs: fix, apply-suggestions: coderabbitai }
repo: { files: { src/tax.js: &wrong "exports.rate = 19;\n", package.json: "{\n  \"dependencies\": {\n    \"left\": \"1.0.0\"\n  }\n}\n" } }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { package.json: "{\n  \"dependencies\": {\n    \"left\": \"2.0.0\"\n  }\n}\n" }
    threads: [{ by: coderabbit, body: "```suggestion\n{ \n```" }]
    author: dependabot
    head: dependabot/npm_and_yarn/left-2.0.0
    title: Bump left from 1.0.0 to 2.0.0
steps:
  - advance: { status: needs-human, agent_calls: 0 }
  - add: { replies: [{ by: maintainer, body: /babysit fix }] }
  - advance: { status: needs-human, agent_calls: 0, writes: { reply: 1 }, posts: Only red CI }
