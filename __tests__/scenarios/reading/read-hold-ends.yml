about: A hold that was read lasts until its writer approves or it is dropped.
agent: [{ note: Done. }]
reads: { after the freeze: hold }
prs:
  - comments: &hold [{ by: reviewer, body: This goes in after the freeze. }]
  - comments: *hold
  - body: This goes in after the freeze.
steps:
  - advance: { status: needs-human }
  - add: { reviews: [{ by: maintainer, state: APPROVED }] }
  - advance: { status: needs-human, read_calls: 0 }
  - add: { reviews: [{ by: reviewer, state: APPROVED }] }
  - advance: { status: ready }
  - { advance: { status: needs-human }, pr: 2 }
  - { add: { comments: [{ by: maintainer, body: /babysit drop $QUESTION the freeze is over }] }, pr: 2 }
  - { advance: { status: ready }, pr: 2 }
  - { advance: { status: needs-human, says: asks not to merge }, pr: 3 }
