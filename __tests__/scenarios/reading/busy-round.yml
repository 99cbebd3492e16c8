about: Two bots, two people, a red check and a suggestion are dealt with in one push.
inputs: { apply-suggestions: copilot }
repo:
  approvals: 1
  files:
    check.sh: "grep -q 'rate = 0.2' src/tax.js || { echo 'src/tax.js:1: error: the rate must be 0.2'; exit 1; }\n"
agent:
  - files:
      src/tax.js: "export const rate = 0.2;\n"
      src/cart.js: "export function total(prices = []) {\n  let sum = 0;\n  for (const price of prices) sum += price;\n  return sum;\n}\n"
      CHANGELOG.md: "- Add up the cart.\n"
    note: Mend the rate and the empty cart, and note it in the changelog.
reads: { changelog entry: request, Two things inline: harmless, Adds the total: harmless }
prs:
  - title: 'feat: add up the cart'
    body: Adds the total and the tax rate.
    files:
      src/cart.js: "export function total(prices) {\n  let sum = 1;\n  for (const price of prices) sum += price;\n  return sum;\n}\n"
      src/tax.js: "export const rate = 2;\n"
    runs: [{ jobs: { test: { result: failure, command: sh check.sh, log: 'src/tax.js:1: error: the rate must be 0.2' } } }]
    reviews:
      - { by: copilot }
      - { by: coderabbit, body: '**Actionable comments posted: 1**' }
      - { by: reviewer, state: CHANGES_REQUESTED, body: Two things inline. }
    threads:
      - { by: copilot, path: src/cart.js, line: 2, body: "A sum starts at zero.\n```suggestion\n  let sum = 0;\n```" }
      - { by: coderabbit, path: src/cart.js, line: 1, body: "_⚠️ Potential issue_ | _🟠 Major_\n\n**Guard against a missing list**\n\n`total()` throws when it is called with nothing." }
      - { by: reviewer, path: src/cart.js, line: 3, body: What happens for an empty cart? }
    comments: [{ by: maintainer, body: Please add a changelog entry. }]
steps:
  - advance:
      status: pending
      read_calls: 1
      agent_calls: 1
      writes: { push: 1, reply: 3, resolve: 2, request-review: 2 }
      posts: ['and 1 more change', 'maintainer wrote:']
      never_posts: Two things inline
  - ci: { test: success }
  - add: { reviews: [{ by: copilot }], replies: [{ thread: 2, by: coderabbit, body: 'Thanks, that covers it.' }] }
  - advance: { status: pending, agent_calls: 0 }
  - add: { reviews: [{ by: reviewer, state: APPROVED }] }
  - advance: { status: ready }
