about: A patch that leaves the step red is reported with the failing test, though many passing ones follow it. The step finds its workspace.
agent: [{ files: { web/rate.txt: "21\n" }, note: A guess. }]
repo:
  files:
    check.sh: |
      grep -q 20 "$RATES" && exit
      printf '=== RUN   TestRate\n    rate_test.go:9: got %s percent\n--- FAIL: TestRate (0.00s)\n' "$(cat "$RATES")"
      for n in $(seq 200); do printf '=== RUN   TestOther%s\n--- PASS: TestOther%s (0.00s)\n' $n $n; done
      exit 1
    .github/workflows/ci.yml: |
      on: pull_request
      jobs:
        test:
          steps:
            - run: sh "$GITHUB_WORKSPACE/check.sh"
              working-directory: web
              env: { RATES: '${{ github.workspace }}/web/rate.txt' }
prs:
  - files: { web/rate.txt: "19\n" }
    runs:
      - jobs:
          test:
            result: failure
            command: sh "$GITHUB_WORKSPACE/check.sh"
            log: "=== RUN   TestRate\n    rate_test.go:9: got 19 percent\n--- FAIL: TestRate (0.00s)"
steps:
  - advance: { writes: { push: 0 }, posts: got 21 percent }
