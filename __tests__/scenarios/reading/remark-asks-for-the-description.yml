about: A plain request to correct the description is carried out, and is not carried out again over the author's edit.
agent: [{ note: Say that the checkout changes too., description: The cart and the checkout change. }]
reads: { should mention the checkout: request }
prs:
  - body: Only the cart changes.
    comments: [{ by: maintainer, body: The description should mention the checkout. }]
steps:
  - advance: { writes: { edit-body: 1 }, posts: The cart and the checkout change }
  - set: { body: My own words. }
  - advance: { writes: { edit-body: 0 }, agent_calls: 0 }
