# yaml-language-server: $schema=https://raw.githubusercontent.com/org/babysit-pr/v1/docs/settings.schema.json

# Acts on every PR. Of two that would conflict, the later waits.
select: all
take-turns: true

apply-suggestions: [copilot, writers]
fix-command: npx prettier --write .
