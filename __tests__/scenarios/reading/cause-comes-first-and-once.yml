about: The cause of a matrix's failure comes before the jobs' names, and stands once outside the log's excerpt.
prs:
  - runs:
      - jobs:
          test (18): &red { result: failure, log: "src/a.ts(1,1): error TS2304: Cannot find name 'rate'." }
          test (20): *red
          test (22): *red
steps:
  - advance:
      status: needs-human
      posts: '3 jobs failed: .*Cannot find name.* They are CI / test'
      never_posts: 'Cannot find name[\s\S]*Cannot find name[\s\S]*<details>'
