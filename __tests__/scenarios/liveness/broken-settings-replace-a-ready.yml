about: A broken settings file is named in place of the old verdict, pause still works, and a mended file brings the verdict back.
steps:
  - advance: { status: ready }
  - base: { files: { .github/babysit-pr.yml: "merge: sometimes\n" } }
  - advance: { exit: 1, posts: 'could not be judged.*merge', never_posts: ✅ }
  - advance: { exit: 1, quiet: true }
  - add: { comments: [{ by: maintainer, body: /babysit pause }] }
  - advance: { status: skipped }
  - base: { files: { .github/babysit-pr.yml: "merge: never\n" } }
  - add: { comments: [{ by: maintainer, body: /babysit resume }] }
  - advance: { status: ready }
