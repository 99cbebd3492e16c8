import { roles } from '../world/accounts.js';
import { joinQueue } from '../world/merging.js';
import { ensureBranch, openPull, openPullsFrom, setHead } from '../world/pulls.js';
import { requestReview } from '../world/reviews.js';
import { startRun } from '../world/runs.js';
import { addComment, openTopic, setAssignees, setState } from '../world/topics.js';
import { MINUTE, SECOND, type World } from '../world/world.js';
import { addActivity } from './activity.js';
import type { PullSpec, WorldSpec } from './format.js';

/** Opens `count` pull requests, whose commits are made in one go. */
function openPulls(world: World, spec: PullSpec, count: number) {
  const { git } = world;
  const { author, base, body, labels, draft, fork, closes, stack } = spec;
  ensureBranch(world, base);
  const drafts = Array.from({ length: count }, (_, index) => {
    const number = world.nextNumber() + index;
    const head = spec.head ?? `feature-${number}`;
    return {
      head,
      title: spec.title ?? `feat: add feature ${number}`,
      message: `feat: add feature ${number}`,
      parent: (!fork && git.branch(head)) || git.branch(base),
      files: spec.files ?? { [`src/feature-${number}.js`]: `export const feature = ${number};\n` },
    };
  });

  const openedAt = world.now;
  for (const [index, headSha] of world.commitAs(author, drafts).entries()) {
    const { head, title, files } = drafts[index];
    if (!fork) {
      if (git.branch(head))
        for (const earlier of openPullsFrom(world, head)) setHead(world, earlier, headSha);
      git.setRef(`refs/heads/${head}`, headSha);
    }
    const pull = openPull(world, {
      ...{ author, title, body, labels, draft, fork, head, base, headSha, closes, stack },
      defaultPath: Object.keys(files)[0] ?? 'README.md',
      forcedMergeable: spec.mergeable,
      autoMerge: spec.auto_merge,
      maintainerCanModify: fork && spec.maintainer_can_modify,
    });
    setAssignees(world, pull, spec.assignees, spec.assignees.find((it) => it !== author) ?? author);
    // Entries are a second apart, so that their times agree with their order.
    addActivity(world, pull, spec, () => {
      world.now = Math.min(world.now + SECOND, openedAt + MINUTE);
    });
    for (const reviewer of spec.requested) requestReview(world, pull, reviewer, author);
    if (spec.queued) joinQueue(world, pull, author);
    world.now = openedAt;
  }
}

export function populate(world: World, { repo, prs, issues }: WorldSpec) {
  const start = world.now;

  world.now = start - 30 * MINUTE;
  const files = { 'README.md': '# Widgets\n', ...repo.files };
  const [sha] = world.commitAs(roles.maintainer, [{ files, message: 'chore: start' }]);
  world.git.setRef('refs/heads/main', sha);
  for (const run of repo.runs) startRun(world, { sha, branch: 'main' }, run);

  world.now = start - 10 * MINUTE;
  for (const spec of prs) {
    // On a named head, each commit builds on the one before.
    const batches = spec.head ? Array<number>(spec.repeat).fill(1) : [spec.repeat];
    for (const count of batches) openPulls(world, spec, count);
  }
  for (const { state, assignees, comments, ...fields } of issues) {
    const issue = openTopic(world, 'Issue', fields);
    setAssignees(world, issue, assignees, fields.author);
    for (const { by, body, repeat } of comments)
      for (let made = 0; made < repeat; made++) addComment(world, issue, by, body);
    if (state === 'closed') setState(world, issue, 'CLOSED', fields.author);
  }
  world.now = start;
}
