about: The findings of one review body share one answer, which is not posted twice.
agent: [{ outcome: declined, note: It is intended. }]
prs:
  - reviews:
      - by: coderabbit
        body: |
          <details><summary>Nitpick comments (3)</summary>
          <details><summary>src/feature-1.js (3)</summary>

          `1`: The logs do not belong in git.

          `2`: The id may be null.

          `3`: The loop never ends.

          </details>
          </details>
steps:
  - advance: { posts: 'logs do not[\s\S]*may be null[\s\S]*never ends' }
    fault: { at: comment, then: kill }
  - lose_journal: true
  - advance: { status: ready, agent_calls: 0, never_posts: Not changed }
