about: A test whose message holds another number here is reproduced. One that fails here for another reason is not.
agent: [{ files: { rate.txt: "20\n" }, note: Use the current rate. }]
repo:
  files:
    check.sh: |
      grep -q 20 rate.txt || { printf '=== RUN   TestRate\n    rate_test.go:9: wrong at item 4\n--- FAIL: TestRate (0.00s)\n'; exit 1; }
prs:
  - files: { rate.txt: "19\n" }
    runs: [{ jobs: { test: { result: failure, command: sh check.sh, log: "=== RUN   TestRate\n    rate_test.go:9: wrong at item 0\n--- FAIL: TestRate (0.00s)" } } }]
  - files: { rate.txt: "19\n" }
    runs: [{ jobs: { test: { result: failure, command: sh check.sh, log: "=== RUN   TestRate\n    rate_test.go:7: no such table\n--- FAIL: TestRate (0.00s)" } } }]
steps:
  - advance: { writes: { push: 1 }, posts: failed before and passes now }
  - pr: 2
    advance: { writes: { push: 1 }, posts: fails in another way }
