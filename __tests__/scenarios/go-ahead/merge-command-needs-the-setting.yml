about: Without `merge` the command gets one reply that names the setting, and does not come to life later.
prs: [{ comments: [{ by: reviewer, body: Is this safe to deploy on a Friday? }, { by: maintainer, body: /babysit merge }] }]
steps:
  - advance: { status: ready, posts: The setting merge is never }
  - { advance: { status: needs-human, says: on a Friday }, inputs: { merge: squash } }
