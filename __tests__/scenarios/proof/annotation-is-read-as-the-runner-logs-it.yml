about: A step that reports its failure only as an annotation is reproduced.
agent: [{ files: { rate.txt: "20\n" }, note: Use the current rate. }]
repo:
  files:
    check.sh: |
      grep -q 20 rate.txt || { echo '::error file=rate.txt,line=1::rate.txt:1:1: E501 Line too long%0Ahelp: shorten it'; exit 1; }
prs:
  - files: { rate.txt: "19\n" }
    runs: [{ jobs: { test: { result: failure, command: sh check.sh, log: "##[error]rate.txt:1:1: E501 Line too long\nhelp: shorten it" } } }]
steps:
  - advance: { writes: { push: 1 }, posts: failed before and passes now }
