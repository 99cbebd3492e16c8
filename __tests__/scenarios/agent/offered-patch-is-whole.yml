about: The question after the last attempt offers the patch whole, a blank last line of context included.
inputs: { verify-command: '! grep -q B src/list.txt', max-fix-attempts: 1 }
agent: [{ files: { src/list.txt: "a\nB\nc\nd\n\ne\n" } }]
prs:
  - files: { src/list.txt: "a\nb\nc\nd\n\ne\n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL src/list.test.js\n  ● order" } } }]
steps:
  - advance: { status: needs-human, posts: ['@@ -1,5 \+1,5 @@\n a\n-b\n\+B\n c\n d\n \n'] }
