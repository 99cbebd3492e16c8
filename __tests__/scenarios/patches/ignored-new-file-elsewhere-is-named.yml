about: A new file that git ignores, in a folder with no tracked file, stays out of the commit, and the reply says so.
agent:
  - files: { local/port.js: "exports.port = 8080;\n", src/server.js: &server "exports.port = 8080;\n" }
    note: Use the usual port.
    answer: { paths: [local/port.js, src/server.js] }
repo: { files: { .gitignore: "local/\n", src/server.js: "exports.port = 80;\n" } }
prs:
  - files: { src/server.js: "exports.port = 81;\n" }
    threads: [{ by: reviewer, body: Please use port 8080. }]
steps:
  - advance:
      status: pending
      writes: { push: 1, reply: 1 }
      says: [local/port.js]
      files: { src/server.js: *server, local/port.js: null }
