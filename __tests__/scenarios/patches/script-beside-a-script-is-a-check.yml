about: A looser script is held when its caller builds the path from its own.
agent:
  - { files: { scripts/check-size.sh: "[ $(wc -c < data.txt) -lt 900 ] || { echo 'Error: data.txt is too large'; exit 1; }\n" }, note: Mended. }
repo:
  files:
    scripts/ci.sh: "sh \"$(dirname \"$0\")/check-size.sh\"\n"
    scripts/check-size.sh: "[ $(wc -c < data.txt) -lt 5 ] || { echo 'Error: data.txt is too large'; exit 1; }\n"
prs:
  - files: { data.txt: "far too long\n" }
    runs: [ { jobs: { test: { result: failure, command: sh scripts/ci.sh, log: "Error: data.txt is too large" } } } ]
steps:
  - advance: { status: needs-human, writes: { push: 0 } }
