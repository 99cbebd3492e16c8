import type { Probe, Scratch } from '../scratch.js';
import { NotTried, type Token } from '../session.js';

/** No branch has this file yet. GitHub lets a token copy a workflow that another branch has. */
const newWorkflow = (name: string) => ({
  [`.github/workflows/${name}.yml`]: `name: ${name}
on: workflow_dispatch
jobs: { idle: { runs-on: ubuntu-slim, steps: [{ run: 'true' }] } }
`,
});

/** A token cannot list its own permissions, so this tries the one that it should lack. */
async function appWithoutWorkflows(scratch: Scratch) {
  const { app, defaultBranch } = scratch;
  const branch = `${scratch.branch}-app`;
  try {
    const sha = await scratch.commit(defaultBranch, newWorkflow(branch), app);
    await app.rest('POST /git/refs', { ref: `refs/heads/${branch}`, sha });
  } catch (error) {
    if (/not accessible by integration|refusing to allow/.test(error.message)) return app;
    throw error;
  }
  throw new NotTried('the App has the workflows permission');
}

/** GitHub works the merge state out in the background. */
const withMergeState = (scratch: Scratch, token: Token, number: number, fields = '') =>
  scratch.until(`the merge state of #${number}`, async () => {
    const pr = await token.pr(number, `mergeStateStatus ${fields}`);
    return pr.mergeStateStatus !== 'UNKNOWN' && pr;
  });

/** Opens a PR that nothing blocks in its author's eyes. */
async function openCleanPr(scratch: Scratch, options = {}) {
  const pr = await scratch.openPr(options);
  await scratch.until(`#${pr.number} to be clean`, async () => {
    return (await scratch.user.pr(pr.number, 'mergeStateStatus')).mergeStateStatus === 'CLEAN';
  });
  return pr;
}

/** Asks each token in turn, and compares its answer with the expected one. */
async function allSay(expected: string, tokens: Token[], ask: (token: Token) => Promise<string>) {
  const answers: string[] = [];
  for (const token of tokens) answers.push(await ask(token));
  return {
    holds: answers.every((answer) => answer === expected),
    saw: tokens.map(({ name }, index) => `${name}: ${answers[index]}`).join('; '),
  };
}

/** What each kind of token sees, and may do. */
export const tokenProbes: Record<string, Probe> = {
  async 'same-view'(scratch) {
    const { user, app, workflow } = scratch;
    const { number, sha } = await openCleanPr(scratch);
    await scratch.review({ number, sha }, 'Seen.');
    const reviews =
      'reviews(first: 10) { nodes { author { __typename } authorCanPushToRepository } }';
    return allSay('CLEAN, can push', [workflow, app, user], async (token) => {
      const pr = await withMergeState(scratch, token, number, reviews);
      const review = pr.reviews.nodes.find(({ author }) => author.__typename === 'User');
      return `${pr.mergeStateStatus}, ${review.authorCanPushToRepository ? 'can' : 'cannot'} push`;
    });
  },

  async 'workflow-block'(scratch) {
    const app = await appWithoutWorkflows(scratch);
    const { number } = await openCleanPr(scratch, { files: newWorkflow(scratch.branch) });
    return allSay('BLOCKED', [scratch.workflow, app], async (token) => {
      return (await withMergeState(scratch, token, number)).mergeStateStatus;
    });
  },

  async 'workflow-update'(scratch) {
    const tokens = [scratch.workflow, await appWithoutWorkflows(scratch)];
    const base = await scratch.newBase();
    const prs = {};
    for (const { name } of tokens)
      prs[name] = await scratch.openPr({ base, head: `${scratch.branch}-for-${name}` });
    await scratch.push(base, newWorkflow(base));

    return allSay('refused', tokens, async (token) => {
      const { number, sha } = prs[token.name];
      const reply = await token.attempt(`PUT /pulls/${number}/update-branch`, {});
      if (/refusing to allow/.test(reply.body.message)) return 'refused';
      if (reply.status !== 202) throw token.failure('An update of the branch', reply);
      await scratch.until('the update that GitHub accepted', async () => {
        return (await scratch.user.pr(number, 'headRefOid')).headRefOid !== sha;
      });
      return 'updated';
    });
  },

  async 'classic-rules'(scratch) {
    const { user, app, workflow } = scratch;
    const base = await scratch.newBase();
    const reply = await user.attempt(`PUT /branches/${base}/protection`, {
      required_status_checks: { strict: false, contexts: ['never-runs'] },
      enforce_admins: false,
      required_pull_request_reviews: null,
      restrictions: null,
    });
    if (/^Upgrade to/.test(reply.body.message))
      throw new NotTried('protecting a branch needs a paid plan or a public repository');
    if (reply.status !== 200) throw user.failure('Protecting a branch', reply);

    const { number } = await scratch.openPr({ base });
    const fields = 'baseRef { refUpdateRule { requiredStatusCheckContexts } }';
    return allSay('requires never-runs', [workflow, app], async (token) => {
      const rule = (await token.pr(number, fields)).baseRef?.refUpdateRule;
      return rule ? `requires ${rule.requiredStatusCheckContexts}` : 'no rule';
    });
  },

  async 'own-reaction'(scratch) {
    const { user, app, workflow } = scratch;
    const { number } = await scratch.openPr();
    const fields =
      'comments(last: 10) { nodes { id reactionGroups { content viewerHasReacted } } }';
    return allSay('seen', [workflow, app], async (token) => {
      const comment = await user.rest(`POST /issues/${number}/comments`, { body: 'React to me.' });
      await token.rest(`POST /issues/comments/${comment.id}/reactions`, { content: '+1' });
      const { comments } = await token.pr(number, fields);
      const { reactionGroups } = comments.nodes.find(({ id }) => id === comment.node_id);
      return reactionGroups.some((group) => group.viewerHasReacted) ? 'seen' : 'not seen';
    });
  },
};
