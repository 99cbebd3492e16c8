about: Only a writer's request lets the agent correct the description.
agent: [{ note: Say more., description: The cart and the checkout change. }]
prs: [{ body: Only the cart changes., threads: [{ by: copilot, body: The description should mention the checkout. }] }]
steps:
  - advance: { writes: any, never_posts: The cart and the checkout change }
