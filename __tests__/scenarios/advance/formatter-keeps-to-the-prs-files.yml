about: Only fix-command's changes to the PR's own files are pushed, and nothing that setup or verification writes.
repo: { files: { src/old.js: "old  \n", lock.txt: "1\n" } }
inputs:
  setup-command: echo 2 > lock.txt; echo x > installed.txt
  fix-command: "sed -i 's/ *$//' src/*.js; echo x > litter.txt"
  verify-command: test -f installed.txt && echo verified >> src/app.js
prs:
  - files: { src/app.js: "new  \n" }
    runs: [{ jobs: { test: { result: failure, log: "src/app.js\n  1:4  error  Trailing spaces not allowed  no-trailing-spaces" } } }]
steps:
  - advance:
      status: pending
      writes: { push: 1 }
      files: { src/app.js: "new\n", src/old.js: "old  \n", lock.txt: "1\n", litter.txt: null, installed.txt: null }
