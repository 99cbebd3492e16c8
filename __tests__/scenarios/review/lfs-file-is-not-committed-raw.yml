about: A suggestion on a file that belongs to Git LFS is not pushed, since the commit would hold it raw.
inputs: { apply-suggestions: copilot }
repo: { files: { .gitattributes: "*.csv filter=lfs -text\n" } }
prs:
  - files: { a.csv: "one\n" }
    threads: [{ by: copilot, body: "Two.\n```suggestion\ntwo\n```" }]
steps:
  - advance: { status: needs-human, says: Git LFS keeps, writes: { push: 0 } }
