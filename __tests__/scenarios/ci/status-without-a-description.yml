about: A failed commit status that gives no cause is reported in a whole sentence.
prs: [{ statuses: { deploy/preview: error } }]
steps:
  - advance: { status: needs-human, says: [deploy/preview failed], never_posts: ['failed: \.'] }
