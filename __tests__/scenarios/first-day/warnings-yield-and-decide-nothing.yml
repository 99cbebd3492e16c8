about: Warnings are not shown beside a failure's own annotations, and do not replace its cause.
prs:
  - runs:
      - app: codecov
        jobs:
          lint:
            result: failure
            annotations:
              - { path: src/a.js, line: 1, level: warning, message: Prefer const }
              - { path: src/a.js, line: 2, level: failure, message: b is not defined }
  - runs:
      - app: codecov
        jobs:
          coverage:
            result: failure
            title: Too little is covered
            annotations:
              - { path: src/a.js, line: 1, level: warning, message: 'error: read ECONNRESET' }
              - { path: src/a.js, line: 2, level: notice, message: Well done }
steps:
  - advance: { status: needs-human, posts: b is not defined, never_posts: Prefer const }
  - advance:
      status: needs-human
      says: ['coverage failed: Too little is covered']
      posts: ECONNRESET
      never_posts: Well done
    pr: 2
