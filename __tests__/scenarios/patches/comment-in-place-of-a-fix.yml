about: A patch that swaps a line of our fix for a comment takes the fix back.
agent:
  - { files: &same1 { src/f.js: "export function f(x) {\n  if (!x) return 0;\n  const a = 1;\n  const b = 2;\n  const c = 3;\n  const d = 4;\n  const e = 5;\n  const g = 6;\n  const h = 7;\n  return x.n + a;\n}\n" } }
  - { files: { src/f.js: "export function f(x) {\n  // Callers never pass null.\n  const a = 1;\n  const b = 2;\n  const c = 3;\n  const d = 4;\n  const e = 5;\n  const g = 6;\n  const h = 7;\n  return x.n + a;\n}\n" } }
prs:
  - files: { src/f.js: "export function f(x) {\n  const a = 1;\n  const b = 2;\n  const c = 3;\n  const d = 4;\n  const e = 5;\n  const g = 6;\n  const h = 7;\n  return x.n + a;\n}\n" }
    threads: [ { by: copilot, path: src/f.js, body: "x may be null here, which crashes." } ]
steps:
  - &same2
    advance: { writes: any, files: *same1 }
  - ci: { test: success }
  - add: { threads: [ { by: copilot, path: src/f.js, line: 2, body: The early return hides errors of callers. } ] }
  - *same2
