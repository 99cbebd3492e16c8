about: Another app's check has no log, so its cause comes from its annotations.
prs:
  - runs:
      - app: scanner
        jobs:
          scan:
            result: failure
            annotations: [{ path: src/feature-1.js, line: 1, message: The query is not escaped }]
steps:
  - advance: { status: needs-human, posts: [The query is not escaped] }
