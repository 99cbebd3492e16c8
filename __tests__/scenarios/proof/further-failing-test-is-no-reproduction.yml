about: The step fails here on CI's test and on one more. That one would stay red after a right fix, so the step proves nothing.
agent: [{ files: { a.js: "let a = 0;\n" }, note: Start the count at zero. }]
prs:
  - files: { a.js: "let a = 1;\n" }
    runs:
      - jobs:
          test:
            result: failure
            command: 'printf "FAIL a.test.js\n  ● a\nFAIL b.test.js\n  ● b\n"; sh -c false'
            log: "FAIL a.test.js\n  ● a"
steps:
  - advance: { writes: { push: 1 }, agent_calls: 1, posts: 'not proven, since the step fails in another way' }
