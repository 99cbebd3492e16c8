about: A resolution that keeps one merged line and puts back its neighbour is held.
agent:
  - { files: { src/l.js: "export const retries = 5;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = false;\nexport const timeout = 9;\n" } }
repo:
  files:
    src/l.js: "export const retries = 1;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = false;\nexport const timeout = 1;\n"
prs:
  - files: { src/l.js: "export const retries = 5;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = false;\nexport const timeout = 1;\n" }
steps:
  - base: { files: { src/l.js: "export const retries = 2;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = true;\nexport const timeout = 9;\n" } }
  - advance: { status: needs-human, writes: { push: 0 } }
