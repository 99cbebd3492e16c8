import type { Simulation } from '../github-sim/driver/simulation.js';
import { roles } from '../github-sim/world/accounts.js';
import { isUnfinished, latestJobs, passes, statusesOn } from '../github-sim/world/runs.js';
import {
  approvalsOn,
  ciOn,
  isHoldLabel,
  isPaused,
  isSelected,
  questionsOn,
} from './merge-oracle.js';
import {
  BOT_ROLES,
  type BotRole,
  BOTS,
  COPILOT_CLEAN,
  CUES,
  HOLD,
  madeUpWordIn,
  PRAISE,
} from './sayings.js';
import { isCiGoing, NETWORK_FAILURE } from './stories.js';
import { itemsOn, offersGoAhead, standingOf } from './talk.js';

const CODE_FAILURE = { result: 'failure', log: 'Error: expected 1 to be 2' } as const;
const PASTED_LOG = `\`\`\`\n${'>'.repeat(30)} traceback\n/babysit resume\n\`\`\``;
const PARTIAL_REVIEW = `> [!NOTE]
> Copilot was unable to run its full agentic suite in this review.

<!-- ccr-overview-v2 -->

### 🟢 Approval recommended

**No open issues**`;

export type Change = Parameters<Simulation['apply']>[0];
/** `n` and the arbitrary `text` are different at each step. What cannot happen to the PR as it is gives no change. */
type Happening = (sim: Simulation, n: number, text: string) => Change | false | undefined;
type Person = 'maintainer' | 'author' | 'reviewer' | 'outsider';
type Bot = 'copilot' | 'lint-bot' | BotRole;

const oneOf = <T>(all: T[], n: number) => all[n % all.length];
/** The author of a fork's PR is the outsider. */
const roleOf = (sim: Simulation, by: Person) =>
  by === 'author' && sim.pull().author === roles.outsider ? 'outsider' : by;
const says =
  (by: Person, body: string) =>
  (sim: Simulation): Change => ({ add: { comments: [{ by: roleOf(sim, by), body }] } });
const speaks =
  (by: Person, before = ''): Happening =>
  (sim, _, text) =>
    says(by, before + text)(sim);
const replies =
  (by: Person, body?: string): Happening =>
  (sim, n, text) => {
    const { length } = sim.pull().threads;
    const reply = { thread: 1 + (n % length), by: roleOf(sim, by), body: body ?? text };
    return length > 0 && { add: { replies: [reply] } };
  };
const raises =
  (by: Person | Bot, body?: string): Happening =>
  (_, line, text) => ({
    add: { threads: [{ by, line, body: `${body ?? text} (${line}, @everyone)` }] },
  });
const reviews = (by: Person | Bot, review: object) => (): Change => ({
  add: { reviews: [{ by, ...review }] },
});
const reviewsInWords =
  (by: Person | Bot, state: string): Happening =>
  (_sim, _n, body) =>
    reviews(by, { state, body })();
export const suggestion = (line: number) =>
  ({ by: 'copilot', line, body: `\`\`\`suggestion\nlet a${line} = 0;\n\`\`\`` }) as const;
const accepts =
  (by: Person, before = ''): Happening =>
  (sim, n) => {
    const question = oneOf(questionsOn(sim.pull()), n);
    return question && says(by, `${before}/babysit accept ${question.id}`)(sim);
  };
const rewrites =
  (by: Person): Happening =>
  (sim, _, body) => {
    const last = sim.pull().comments.findLast(({ author }) => author === roles[by]);
    // The oracle reads commands from the comments as they stand, so it could not follow one that was edited away.
    return last && !last.body.includes('/babysit') && { edit: { by, body } };
  };
const drops = (by: Person) => (sim: Simulation, n: number) => {
  const item = oneOf(itemsOn(sim.pull()), n);
  return item && says(by, `/babysit drop ${item.id} reason ${n}`)(sim);
};
/** CodeRabbit edits its one comment, Codex writes a new one, and Bugbot submits a review. */
const botSays =
  (by: BotRole, body: string) =>
  (sim: Simulation): Change => {
    if (by === 'bugbot') return { add: { reviews: [{ by, body }] } };
    const edits = by === 'coderabbit' && sim.pull().comments.some((it) => it.author === roles[by]);
    return edits ? { edit: { by, body } } : { add: { comments: [{ by, body }] } };
  };
const labels = (sim: Simulation, keep: (label: string) => boolean, ...more: string[]): Change => ({
  set: { labels: [...sim.pull().labels.filter(keep), ...more] },
});
const threadThat = (sim: Simulation, isResolved: boolean) =>
  sim.pull().threads.findIndex(({ resolvedBy }) => !!resolvedBy === isResolved) + 1;

/** A job that has ended never changes, so a second result takes a run of its own. */
const ciEnds =
  (jobs: NonNullable<Change['ci']>) =>
  (sim: Simulation): Change =>
    isCiGoing(sim) ? { ci: jobs } : { add: { runs: [{ jobs }] } };

/** Each takes away one thing that can stand in the way of a merge, if it is there. */
export const REMEDIES: Record<string, Happening> = {
  'CI finishes': (sim) => isCiGoing(sim) && { ci: { test: 'success' } },
  'a red workflow runs again': (sim) => {
    const red = ciOn(sim.world, sim.pull()).find((run) =>
      latestJobs(run).some(({ report }) => !passes(report.result) && !isUnfinished(report.result)),
    );
    return red && { add: { runs: [{ workflow: red.workflow.name }] } };
  },
  'the status ends': (sim) =>
    statusesOn(sim.world, sim.pull().headSha).some(({ state }) => state !== 'success') && {
      add: { statuses: { legacy: 'success' } },
    },
  'Copilot answers': (sim) =>
    sim.pull().requested.includes(roles.copilot) && reviews('copilot', {})(),
  'the reviewer comes round': (sim) => {
    const { requested, reviews: all } = sim.pull();
    const last = all.findLast((it) => it.author === roles.reviewer && it.state !== 'COMMENTED');
    const isAwaited = requested.includes(roles.reviewer) || last?.state === 'CHANGES_REQUESTED';
    return isAwaited && reviews('reviewer', { state: 'APPROVED' })();
  },
  'a maintainer accepts': accepts('maintainer'),
  'a maintainer resolves': (sim) =>
    threadThat(sim, false) > 0 && { resolve: threadThat(sim, false) },
  'the pause ends': (sim) => isPaused(sim.pull()) && says('maintainer', '/babysit resume')(sim),
  'the label is put back': (sim) => !isSelected(sim.pull()) && labels(sim, () => true, 'babysit'),
  'the hold label comes off': (sim) =>
    sim.pull().labels.some(isHoldLabel) && labels(sim, (label) => !isHoldLabel(label)),
  'the title is put right': (sim) =>
    /wip|merge/i.test(sim.pull().title) && { set: { title: 'Add the totals' } },
  'it is marked ready': (sim) => sim.pull().draft && { set: { draft: false } },
  'GitHub knows the merge state': (sim) =>
    !!sim.pull().forcedMergeable && { set: { mergeable: null } },
  'minutes pass': () => ({ wait: 6 }),
  'the description is put right': (sim) => sim.pull().body.includes(HOLD) && { set: { body: '' } },
  // These wait to be asked for, or they would end the very words that the product had missed.
  'a maintainer drops by id': (sim, n) => offersGoAhead(sim.pull()) && drops('maintainer')(sim, n),
  'a maintainer goes ahead': (sim) =>
    offersGoAhead(sim.pull()) && says('maintainer', '/babysit merge')(sim),
  'the maintainer approves': (sim) => {
    const pull = sim.pull();
    const isWanted = pull.fork || sim.world.settings.approvals > 0 || offersGoAhead(pull);
    const isGiven = approvalsOn(pull).some(({ sha }) => sha === pull.headSha);
    return isWanted && !isGiven && reviews('maintainer', { state: 'APPROVED' })();
  },
  ...Object.fromEntries(
    BOT_ROLES.map((bot): [string, Happening] => [
      `${bot} catches up`,
      (sim) =>
        (standingOf(sim.pull(), bot) ?? 'reviewed') !== 'reviewed' &&
        botSays(bot, BOTS[bot].says.clean)(sim),
    ]),
  ),
};

/** None of these may keep a PR from merging. */
export const HARMLESS: Record<string, Happening> = {
  'a reviewer praises': (sim, n) => says('reviewer', oneOf(PRAISE, n))(sim),
  'a reviewer approves with praise': (_, n) =>
    reviews('reviewer', { state: 'APPROVED', body: oneOf(PRAISE, n) })(),
  'an outsider remarks': speaks('outsider'),
  'an outsider holds': speaks('outsider', `${HOLD}. `),
  'the author describes it': (_sim, _n, body) => ({ set: { body } }),
  'an unknown bot comments': () => ({
    add: { comments: [{ by: 'lint-bot', body: 'Coverage fell by 0.1%.' }] },
  }),
  'coderabbit skips': botSays('coderabbit', BOTS.coderabbit.says.skipped),
  ...Object.fromEntries(
    BOT_ROLES.map((bot) => [`${bot} is content`, botSays(bot, BOTS[bot].says.clean)]),
  ),
};

export const TROUBLES: Record<string, Happening> = {
  'the author pushes': (_, n) => ({ push: { [`notes-${n}.txt`]: 'new\n' } }),
  'the author rebases': () => ({ rebase: true }),
  'main moves': (_, n) => ({ base: { files: { [`main-${n}.txt`]: 'new\n' } } }),
  'the base changes': (sim) => ({ set: { base: sim.pull().base === 'main' ? 'next' : 'main' } }),
  'CI passes': ciEnds({ test: 'success' }),
  'CI fails': ciEnds({ test: CODE_FAILURE }),
  'CI fails fast': ciEnds({ test: 'success', windows: CODE_FAILURE, linux: 'cancelled' }),
  'CI loses the network': ciEnds({ test: NETWORK_FAILURE }),
  'CI is cancelled': ciEnds({ test: 'cancelled' }),
  'CI is skipped': ciEnds({ test: 'skipped' }),
  'another workflow fails': () => ({
    add: { runs: [{ workflow: 'E2E', jobs: { browser: CODE_FAILURE } }] },
  }),
  'a status hangs': () => ({ add: { statuses: { legacy: 'pending' } } }),
  'Copilot suggests': (_, n) => ({ add: { threads: [suggestion(n)] } }),
  'Copilot objects': raises('copilot', 'This leaks'),
  'Copilot is content': reviews('copilot', {}),
  'Copilot reviews in part': reviews('copilot', { body: PARTIAL_REVIEW }),
  'a reviewer asks': raises('reviewer'),
  'a reviewer insists': replies('reviewer'),
  'a reviewer objects': reviews('reviewer', { state: 'CHANGES_REQUESTED' }),
  'a reviewer approves': reviews('reviewer', { state: 'APPROVED' }),
  'the reviewer is asked': () => ({ set: { requested: ['reviewer'] } }),
  'an outsider asks': raises('outsider', 'Why'),
  'an outsider approves': reviews('outsider', { state: 'APPROVED' }),
  'an outsider pauses': says('outsider', '/babysit pause'),
  'an outsider resumes': says('outsider', '/babysit resume'),
  'an outsider drops': replies('outsider', '/babysit drop'),
  'an outsider accepts': accepts('outsider'),
  ...HARMLESS,
  'a maintainer remarks': speaks('maintainer'),
  'a reviewer remarks': speaks('reviewer'),
  'the author comments': speaks('author'),
  'a reviewer remarks in a review': reviewsInWords('reviewer', 'COMMENTED'),
  'a reviewer approves in words': reviewsInWords('reviewer', 'APPROVED'),
  'a reviewer objects in words': reviewsInWords('reviewer', 'CHANGES_REQUESTED'),
  'a maintainer holds': speaks('maintainer', `${HOLD}. `),
  'a maintainer retries and remarks': speaks('maintainer', '/babysit retry\n\n'),
  'a reviewer edits a comment': rewrites('reviewer'),
  'a reviewer edits a review': (sim, _, body) =>
    sim.pull().reviews.some(({ author }) => author === roles.reviewer) && {
      edit: { by: 'reviewer', review: true, body },
    },
  'the description holds it': (_sim, _n, text) => ({
    set: { body: `${HOLD}: ${madeUpWordIn(text)}` },
  }),
  'a maintainer says merge': says('maintainer', '/babysit merge'),
  'an outsider says merge': says('outsider', '/babysit merge'),
  'a maintainer approves unasked': reviews('maintainer', { state: 'APPROVED' }),
  'the author wants help': says('author', '/babysit help'),
  'an outsider drops by id': drops('outsider'),
  'an unknown bot reviews': reviewsInWords('lint-bot', 'COMMENTED'),
  'an unknown bot praises': reviews('lint-bot', { body: PRAISE[0] }),
  'a maintainer accepts without an id': (sim) =>
    questionsOn(sim.pull()).length === 0 && says('maintainer', '/babysit accept')(sim),
  'coderabbit suggests': (_, n) => ({ add: { threads: [{ ...suggestion(n), by: 'coderabbit' }] } }),
  'coderabbit objects': raises('coderabbit', 'This leaks'),
  'coderabbit is reviewing': botSays('coderabbit', BOTS.coderabbit.says.reviewing),
  'coderabbit is limited': botSays('coderabbit', BOTS.coderabbit.says.limited),
  'codex is reviewing': () => ({ add: { reactions: [{ by: 'codex', content: 'eyes' }] } }),
  'codex is limited': botSays('codex', BOTS.codex.says.limited),
  'bugbot says something new': botSays('bugbot', BOTS.bugbot.says.unheard),
  'the author answers': replies('author'),
  'a maintainer orders a fix': replies('maintainer', '/babysit fix'),
  'a maintainer drops': (sim, n, text) =>
    replies('maintainer', `/babysit drop reason ${n}`)(sim, n, text),
  'a maintainer plans': replies('maintainer', '/babysit plan'),
  'a maintainer amends': says('maintainer', '/babysit amend The totals are in cents.'),
  'a maintainer retries': says('maintainer', '/babysit retry'),
  'a maintainer pauses': says('maintainer', '/babysit pause'),
  'a maintainer resumes': says('maintainer', '/babysit resume'),
  'a maintainer wants help': says('maintainer', '/babysit help'),
  'a maintainer mistypes': says('maintainer', '/babysit fxi'),
  'a maintainer retries and pauses': says('maintainer', '/babysit retry\n/babysit pause'),
  'a maintainer pauses and accepts': accepts('maintainer', '/babysit pause\n'),
  'a maintainer pauses beside a log': says('maintainer', `/babysit pause\n\n${PASTED_LOG}`),
  'a maintainer quotes a command': says('maintainer', '> /babysit resume\n\nNot yet.'),
  'a maintainer reopens': (sim) =>
    threadThat(sim, true) > 0 && { unresolve: threadThat(sim, true) },
  'the label comes off': (sim) => labels(sim, (label) => label !== 'babysit'),
  'a label holds it': (sim, n) =>
    labels(sim, () => true, oneOf(['do-not-merge', 'WIP', 'Hold', 'blocked', 'DO NOT MERGE'], n)),
  'the title holds it': (_, n) => ({
    set: { title: oneOf(['WIP: totals', '[wip] Totals', 'Totals (do not merge)'], n) },
  }),
  'it becomes a draft': () => ({ set: { draft: true } }),
  'GitHub forgets the merge state': () => ({ set: { mergeable: 'UNKNOWN' } }),
  'the journal is lost': () => ({ lose_journal: true }),
  'hours pass': () => ({ wait: 120 }),
};

const WAYS_TO_SAY: Record<string, Happening> = {
  'a reviewer comments': speaks('reviewer'),
  'the author comments': speaks('author'),
  'an outsider comments': speaks('outsider'),
  'a reviewer approves': reviewsInWords('reviewer', 'APPROVED'),
  'a reviewer replies': replies('reviewer'),
  'a reviewer edits': rewrites('reviewer'),
  'the description says': (_sim, _n, body) => ({ set: { body } }),
  'an unknown bot comments': (_sim, _n, body) => ({
    add: { comments: [{ by: 'lint-bot', body }] },
  }),
  'an unknown bot reviews': reviewsInWords('lint-bot', 'COMMENTED'),
  'Copilot adds': (_sim, _n, text) => reviews('copilot', { body: `${COPILOT_CLEAN}\n\n${text}` })(),
};

/** Each way to say something, with each reading of it, as in `a reviewer edits: hold`. */
export const READ: Record<string, Happening> = Object.fromEntries(
  Object.entries(WAYS_TO_SAY).flatMap(([way, say]) =>
    Object.entries({ ...CUES, unclear: '' }).map(([reading, cue]): [string, Happening] => [
      `${way}: ${reading}`,
      (sim, n, text) => say(sim, n, `${madeUpWordIn(text)} ${cue}`.trim()),
    ]),
  ),
);

export const HAPPENINGS = { ...TROUBLES, ...READ, ...REMEDIES };
