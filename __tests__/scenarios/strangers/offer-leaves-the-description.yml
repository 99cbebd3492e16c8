about: Where each fix is only offered, the agent's text does not replace the description.
inputs: { fixes: offer }
agent: [{ note: Say that the checkout changes too., description: The cart and the checkout change. }]
prs:
  - body: Only the cart changes.
    files: { cart.js: "1;\n", checkout.js: "1;\n" }
    comments: [{ by: maintainer, body: /babysit fix The description should say that the checkout changes too. }]
steps:
  - advance: { status: needs-human, agent_calls: 1, writes: { edit-body: 0 }, posts: a person has to edit the description }
