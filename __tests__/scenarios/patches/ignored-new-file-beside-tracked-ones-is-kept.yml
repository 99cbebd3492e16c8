about: A new file that git ignores is pushed if the agent lists it and its folder holds tracked source.
agent:
  - files: { build/paths.js: &paths "exports.out = 'public';\n", build/webpack.js: "module.exports = require('./paths.js');\n" }
    note: Give the paths a module of their own.
    answer: { paths: [build/paths.js, build/webpack.js] }
repo: { files: { .gitignore: "build/\n", build/webpack.js: "module.exports = {};\n" } }
prs:
  - files: { build/webpack.js: "module.exports = { out: 'public' };\n" }
    threads: [{ by: reviewer, body: Please move the paths into their own module. }]
steps:
  - advance: { status: pending, writes: { push: 1, reply: 1 }, files: { build/paths.js: *paths } }
