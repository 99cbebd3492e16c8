about: The findings of one review body share one answer, which is not posted twice.
agent: [{ outcome: declined, note: It is intended. }]
prs:
  - reviews:
      - by: sourcery
        body: "Hey - I've left some high level feedback:\n\n- The logs do not belong in git.\n- The id may be null.\n- The loop never ends."
steps:
  - advance: { posts: 'logs do not[\s\S]*may be null[\s\S]*never ends' }
    fault: { at: comment, then: kill }
  - lose_journal: true
  - advance: { status: ready, agent_calls: 0, never_posts: Not changed }
