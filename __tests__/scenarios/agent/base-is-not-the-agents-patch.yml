about: What the base brings in is not guarded, and an edit outside the conflict is not kept.
agent: [{ files: { list.txt: "main\nfeature\n", README.md: "Rewritten.\n" }, note: Keep both. }]
repo: { files: { list.txt: "start\n", README.md: "Widgets.\n", old.test.js: "test('old', () => {});\n" } }
prs: [{ files: { list.txt: "feature\n" } }]
steps:
  - base: { files: { list.txt: "main\n", .github/CODEOWNERS: "* @acme\n", old.test.js: null } }
  - advance:
      writes: { push: 1 }
      files: { list.txt: "main\nfeature\n", README.md: "Widgets.\n", .github/CODEOWNERS: "* @acme\n" }
