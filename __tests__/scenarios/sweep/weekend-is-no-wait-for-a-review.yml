about: A PR is unreviewed after two business days, of which Saturday and Sunday are none.
steps:
  - say: It is Wednesday. The PR is a draft until Friday.
  - set: { draft: true }
  - wait: 2880
  - set: { draft: false }
  - wait: 4380
  - { say: Monday., sweep: { says: ['two business days (0)'] } }
  - wait: 1440
  - { say: Tuesday., sweep: { says: ['two business days (1)'] } }
