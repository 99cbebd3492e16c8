about: A five-character value of pass-env is masked in the agent's note too.
inputs: { pass-env: DB_PASSWORD }
agent:
  - { outcome: stuck, note: "The test printed: login with x7Qp2 failed." }
prs:
  - files: { src/tax.js: "exports.rate = 19;\n" }
    runs: [ { jobs: { test: { result: failure, command: make ci, log: "FAIL src/tax.test.js\n  ● rate" } } } ]
steps:
  - env: { DB_PASSWORD: x7Qp2 }
    advance: { status: needs-human, never_posts: x7Qp2 }
