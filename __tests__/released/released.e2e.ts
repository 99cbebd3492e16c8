import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { openReceipt } from '../../src/record/migrate.js';
import type { Observed, Simulation } from '../github-sim/driver/simulation.js';
import {
  cli,
  GOLDEN,
  goldenText,
  runsOf,
  storyNames,
  storyOf,
  textOf,
  withStored,
} from './stored.js';

const RED = { test: { result: 'failure', log: 'FAIL src/tax.test.js\n  ● rate' } } as const;

const journalsOf = (name: string) =>
  readdirSync(join(GOLDEN, name)).filter((file) => file.includes('journal'));
const linesOf = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
/** Without the two keys that nothing reads any more. A held patch's `hunks` are made from the patch itself. */
const stillRead = (data: unknown) =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    ['hunks', 'requestsSince'].includes(key) ? undefined : value,
  );
const lastAdvanceOf = (name: string) =>
  runsOf(storyOf(name)).findLast(({ command, pr }) => command === 'advance' && pr === 1)!;
const idsOf = (questions: { id: string }[]) => questions.map(({ id }) => id).sort();

const markersIn = (text: string) =>
  [...text.matchAll(/<!-- babysit-pr \S+ [a-z-]+ (\S+) -->/g)].map(([, payload]) =>
    JSON.parse(Buffer.from(payload, 'base64').toString()),
  );
const receiptOn = (sim: Simulation) =>
  sim
    .pull()
    .comments.flatMap(({ body }) => markersIn(body))
    .find(({ kind }) => kind === 'status').receipt;
/** The release counted its requests to the cloud agent in their markers alone. */
function requestsOn(sim: Simulation) {
  const causes = sim
    .pull()
    .comments.flatMap(({ body }) => markersIn(body))
    .filter(({ kind }) => kind === 'cloud-request')
    .flatMap(({ items }) => items.flatMap((item: any) => item.causes));
  return Object.fromEntries(
    causes.map((cause) => [cause, causes.filter((one) => one === cause).length]),
  );
}

/** What must outlast an upgrade, from a receipt of any format. */
function pastOn(sim: Simulation) {
  const { spent, spending, tries, writes, held, look } = openReceipt(receiptOn(sim), {
    at: 0,
    posts: [],
  })!;
  const { headSince, lastCommandAt } = look!;
  const attempts = Object.entries(spent)
    .map(([cause, times]) => [cause, times.filter((at) => at >= lastCommandAt).length] as const)
    .filter(([, amount]) => amount > 0);
  return {
    attempts: { ...requestsOn(sim), ...Object.fromEntries(attempts) },
    deadEnds: tries.map(({ at, item, tool, result, reason }) => ({
      at,
      item,
      tool,
      result,
      reason,
    })),
    done: writes.map(({ at, summary }) => ({ at, summary })),
    ...{ spending, held, headSince, lastCommandAt },
  };
}
const uploaded = ({ world }: Simulation, document: string) =>
  world.artifacts.findLast(({ name }) => name === document)!;

/** A later version may word the status comment differently, so editing it is no repetition. */
function outcomeOf({ exit, outputs, writes }: Observed) {
  const { questions, cost } = JSON.parse(outputs.result);
  const isStatusEdit = ({ kind, body }: Observed['writes'][number]) =>
    kind === 'edit-comment' && markersIn(body)[0]?.kind === 'status';
  return {
    exit,
    status: outputs.status,
    questions: idsOf(questions),
    writes: writes.filter((write) => !isStatusEdit(write)),
    modelCalls: cost.modelCalls,
  };
}

test('the golden files hold every kind of entry, answer and marker, and a trailer', () => {
  const entries = storyNames().flatMap((name) =>
    journalsOf(name).flatMap((file) => linesOf(goldenText(name, file)).slice(1)),
  );
  const stories = storyNames().map((name) => goldenText(name, 'story.json'));
  const distinct = (words: string[]) => [...new Set(words)].sort().join(' ');

  expect(distinct(entries.map(({ type }) => type))).toBe(
    'amendment attempt effect first-sight held learned manifest model-call obstacle rebuilt receipt run turn',
  );
  expect(distinct(entries.filter(({ type }) => type === 'learned').map(({ kind }) => kind))).toBe(
    'behind changed-files commit commit-guard conflicts diagnosis ejection flake gate-run head-file jobs judgment linked-issues own-change permission reproduction review',
  );
  expect(distinct(stories.flatMap(markersIn).map(({ kind }) => kind))).toBe(
    'answer cloud-request ending issue mention status',
  );
  expect(stories.join()).toMatch(/Babysit-Item: \S+ \S+ [\w-]+/);
});

describe('a PR that the release left', () => {
  const finished = storyNames().filter((name) => lastAdvanceOf(name).status);
  test.concurrent.each(finished)('%s: opens whole, and goes on as it stood', (name) =>
    withStored(name, async (sim) => {
      // A terminal has no secrets to put back, so it does not show a masked journal whole.
      for (const file of storyOf(name).env ? [] : journalsOf(name)) {
        const [{ pr }, ...entries] = linesOf(goldenText(name, file));
        expect((await cli(sim, ['log', String(pr)])).entries).toMatchObject(stillRead(entries));
      }

      const { status, questions } = lastAdvanceOf(name);
      const same = { exit: 0, status, questions: idsOf(questions), writes: [] };
      const past = pastOn(sim);
      const run = await sim.advance({ env: storyOf(name).env });
      expect(outcomeOf(run)).toEqual({ ...same, modelCalls: 0 });
      expect(receiptOn(sim).format).toBe(2);
      expect(pastOn(sim)).toEqual(past);
    }),
  );

  test.concurrent.each(['accepted', 'attempts', 'bots', 'cloud', 'ended', 'findings', 'held'])(
    '%s: goes on from markers, trailers and the receipt when the journal is lost',
    (name) =>
      withStored(name, async (sim) => {
        const { status, questions } = lastAdvanceOf(name);
        const past = pastOn(sim);
        sim.apply({ lose_journal: true });

        const same = { exit: 0, status, questions: idsOf(questions), writes: [], modelCalls: 0 };
        expect(outcomeOf(await sim.advance())).toEqual(same);
        expect(pastOn(sim)).toEqual(past);
      }),
  );

  test.concurrent.each([
    ['asked', 'mention'],
    ['cloud', 'cloud-request'],
    ['findings', 'answer'],
  ])('%s: knows its %s by the key in the journal while GitHub does not show it', (name, kind) =>
    withStored(name, async (sim) => {
      const { comments } = sim.pull();
      const index = comments.findLastIndex(({ body }) => markersIn(body)[0]?.kind === kind);
      expect(index).not.toBe(-1);
      comments.splice(index, 1);
      for (const comment of comments) comment.reactions = [];

      expect(outcomeOf(await sim.advance())).toMatchObject({ exit: 0, writes: [] });
    }),
  );

  test.concurrent.each([false, true])(
    'pushes its held patch on accept (journal lost: %s)',
    (lost) =>
      withStored('held', async (sim) => {
        const [{ id }] = lastAdvanceOf('held').questions;
        sim.apply({ add: { comments: [{ by: 'maintainer', body: `/babysit accept ${id}` }] } });
        if (lost) sim.apply({ lose_journal: true });

        const run = await sim.advance();
        expect(outcomeOf(run)).toMatchObject({ status: 'pending', modelCalls: 0 });
        expect(run.files['src/tax.test.js']).toContain('toBe(19)');
      }),
  );

  test.concurrent('keeps a dropped remark and a dropped hold ended when it may merge', () =>
    withStored('ended', async (sim) => {
      const { text } = await sim.advance({ inputs: { merge: 'squash' } });
      expect(text).not.toMatch(/need a migration|hold off/);
    }),
  );

  test.concurrent('puts a masked secret back, and so need not read the log again', () =>
    withStored('masked', async (sim) => {
      const { traffic, text } = await sim.advance({ env: storyOf('masked').env });
      expect(text).toContain('The database is not there');
      expect(traffic.filter(({ path }) => path.endsWith('/logs'))).toEqual([]);
    }),
  );

  test.concurrent('counts the call that a killed run had started', () =>
    withStored('started', async (sim) => {
      const run = await sim.advance();
      expect(outcomeOf(run)).toMatchObject({ status: 'needs-human', modelCalls: 0 });
      expect(run.text).toContain('its run ended before the repair did');
    }),
  );

  test.concurrent('knows a cached flake whose run GitHub no longer has', () =>
    withStored('flaky', async (sim) => {
      sim.world.runs = sim.world.runs.filter(({ pull }) => pull?.number !== 1);
      const jobs = storyOf('flaky').world.prs![1].runs![0].jobs!;
      sim.apply({ push: { 'docs/b.md': 'b\n' }, pr: 2 }, { ci: jobs, pr: 2 });

      const { writes } = outcomeOf(await sim.advance({ pr: 2 }));
      expect(writes.map(({ kind }) => kind)).toEqual(['rerun']);
    }),
  );

  test.concurrent('takes answers to the ids that the release showed', () =>
    withStored('asked', async (sim) => {
      const { questions } = lastAdvanceOf('asked');
      expect(questions.map(({ reason }) => reason)).toEqual(
        ['#99', 'cancelled', 'test failed', 'not ended', 'named export', 'AC-1.1', 'format'].map(
          (words) => expect.stringContaining(words),
        ),
      );
      const comments = questions.map(({ id }) => ({
        by: 'maintainer' as const,
        body: id.startsWith('q') ? `/babysit accept ${id}` : `/babysit drop ${id} It is the style.`,
      }));
      sim.apply({ add: { comments } });

      const { writes, ...outcome } = outcomeOf(await sim.advance());
      expect(outcome).toMatchObject({ status: 'ready', questions: [] });
      const visible = writes.filter(({ kind }) => kind !== 'other');
      expect(visible.map(({ kind }) => kind)).toEqual(['reply', 'resolve']);
    }),
  );

  test.concurrent('ends a dropped finding again when Copilot repeats it', () =>
    withStored('accepted', async (sim) => {
      sim.apply({ add: { threads: [{ by: 'copilot', body: 'Prefer a named export.' }] } });

      const { writes } = outcomeOf(await sim.advance());
      expect(writes.map(({ kind }) => kind)).toEqual(['reply', 'resolve']);
      expect(markersIn(writes[0].body)).toMatchObject([{ outcome: 'dropped' }]);
    }),
  );

  test.concurrent('has no attempt left on a new head when the release spent them all', () =>
    withStored('attempts', async (sim) => {
      const { attempts } = receiptOn(sim);
      expect(Object.values(attempts)).toEqual([2]);
      sim.apply({ push: { 'src/tax.js': 'export const rate = 0;\n' } }, { ci: RED });

      const run = await sim.advance();
      expect(outcomeOf(run)).toMatchObject({ status: 'needs-human', modelCalls: 0 });
      expect(pastOn(sim).attempts).toEqual(attempts);
    }),
  );

  test.concurrent('counts the commit of a released trailer when nothing else is left', () =>
    withStored('attempts', async (sim) => {
      sim.pull().comments.length = 0;
      sim.apply({ lose_journal: true });

      const run = await sim.advance({ inputs: { 'max-fix-attempts': '1' } });
      expect(outcomeOf(run)).toMatchObject({ status: 'needs-human', modelCalls: 0 });
    }),
  );
});

test('every released receipt opens with all its values, whatever was added since', () => {
  const receipts = storyNames()
    .flatMap((name) => markersIn(goldenText(name, 'story.json')))
    .filter(({ kind }) => kind === 'status');
  expect(receipts.length).toBeGreaterThanOrEqual(storyNames().length);
  for (const { receipt } of receipts) {
    const {
      attempts,
      spending,
      deadEnds,
      done,
      held = [],
      obstacles = [],
      lastFix,
      ...look
    } = stillRead(receipt);
    const record = openReceipt(receipt, { at: 0, posts: [] })!;
    expect(record).toMatchObject({
      look,
      spending,
      held,
      obstacles,
      tries: deadEnds,
      writes: done,
    });
    expect(record.lastFix).toEqual(lastFix);
    const counts = Object.entries(record.spent).map(([cause, times]) => [cause, times.length]);
    expect(Object.fromEntries(counts)).toEqual(attempts);
  }
});

test.concurrent('a sweep goes on from the released state', () =>
  withStored('swept', async (sim) => {
    const before = JSON.parse(goldenText('swept', 'babysit-pr-sweep.json'));
    sim.apply({ set: { state: 'closed' }, pr: 3 });

    const { exit, writes, outputs } = await sim.sweep();
    expect({ exit, writes }).toEqual({ exit: 0, writes: [] });
    const after = JSON.parse(textOf(uploaded(sim, 'babysit-pr-sweep')));
    expect(after.log.slice(0, -1)).toMatchObject(before.log);
    expect(after.changes.slice(0, before.changes.length)).toMatchObject(before.changes);
    // Only the stored rows can tell that this PR was ever open.
    expect(after.changes.slice(before.changes.length)).toContainEqual(
      expect.objectContaining({ number: 3 }),
    );
    const gistsOf = (rows: any[]) =>
      Object.fromEntries(rows.map((row) => [row.number, [row.head, row.standing.status]]));

    // The digest of a PR's state has changed its layout, which costs each PR one advance.
    expect(JSON.parse(outputs.prs).sort()).toEqual([1, 2]);
    for (const pr of [1, 2]) expect(outcomeOf(await sim.advance({ pr })).writes).toEqual([]);
    expect((await sim.sweep()).outputs.prs).toBe('[]');
    const { rows } = JSON.parse(textOf(uploaded(sim, 'babysit-pr-sweep')));
    expect(gistsOf(rows)).toEqual(gistsOf(before.rows.slice(0, 2)));
  }),
);

test.concurrent.each(['asked', 'accepted'])(
  'the recording of %s replays as it was',
  async (name) => {
    const { status, questions } = lastAdvanceOf(name);
    const replayed = await cli(null, ['status', '--replay', join(GOLDEN, name, 'recording.json')]);

    expect(replayed).toMatchObject({ status, would: [] });
    expect(idsOf(replayed.questions)).toEqual(idsOf(questions));
  },
);
