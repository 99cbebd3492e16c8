about: The agent cannot rewrite a description that was read as a hold.
agent:
  - { note: Say that the checkout changes too., description: The cart and the checkout change. }
reads: { after the release: hold, should mention the checkout: request, cart and the checkout change: harmless }
prs:
  - body: "Only the cart changes.\n\nThis can only go in after the release on Friday."
steps:
  - advance: { status: needs-human }
  - add: { comments: [ { by: maintainer, body: The description should mention the checkout. } ] }
  - advance: { status: needs-human, writes: any }
