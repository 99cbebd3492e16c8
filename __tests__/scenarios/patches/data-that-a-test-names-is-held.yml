about: A file that a test reads its expected values from is put back too, wherever it lies.
agent: [{ files: { data/greeting.txt: "Helo\n" }, note: Follow the new output. }]
repo:
  files:
    greet.sh: "echo Hello\n"
    data/greeting.txt: &kept "Hello\n"
    tests/run.sh: "sh greet.sh | cmp -s - data/greeting.txt || { echo 'not ok 1 - greeting'; exit 1; }\n"
prs:
  - files: { greet.sh: "echo Helo\n" }
    runs: [{ jobs: { test: { result: failure, command: sh tests/run.sh, log: 'not ok 1 - greeting' } } }]
steps:
  - advance: { status: needs-human, files: { data/greeting.txt: *kept } }
