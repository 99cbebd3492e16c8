about: A file that a resolution adds and imports is pushed with it.
agent:
  - { files: { src/l.js: "import { r } from './r.js';\nexport const retries = r;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = true;\nexport const timeout = 9;\n", src/r.js: "export const r = 5;\n" } }
repo:
  files:
    src/l.js: "export const retries = 1;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = false;\nexport const timeout = 1;\n"
prs:
  - files: { src/l.js: "export const retries = 5;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = false;\nexport const timeout = 1;\n" }
steps:
  - base: { files: { src/l.js: "export const retries = 2;\n\nexport const a = 1;\nexport const b = 2;\nexport const c = 3;\nexport const d = 4;\n\nexport const verifyTls = true;\nexport const timeout = 9;\n" } }
  - advance: { writes: { push: 1 }, files: { src/r.js: "export const r = 5;\n" } }
