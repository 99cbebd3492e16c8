import { setMaxListeners } from 'node:events';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { redact } from '../../src/text/secrets.js';
import { reportOf, type Result, saveFixtures } from './report.js';
import { PROBES, REASONS, rowsOf } from './rows.js';
import { Scratch } from './scratch.js';
import { NotTried, Session, type Target } from './session.js';
import { Repository } from './set-up.js';

const USAGE = 'Usage: npm run test:live -- OWNER/REPO [ROW...] [--fixtures FOLDER]';
const EXIT = { passed: 0, failed: 1, refused: 2, interrupted: 130 };

// The last two serve only to run the suite against the simulator.
const { LIVE_USER_TOKEN, LIVE_APP_TOKEN, LIVE_BUSY_REPO, LIVE_API_URL, LIVE_SECOND_MS } =
  process.env;
const secrets = [LIVE_USER_TOKEN, LIVE_APP_TOKEN].filter(Boolean);
const say = (text: string) => console.error(redact(text, secrets));

function readInvocation() {
  const fixtures = fileURLToPath(new URL('fixtures', import.meta.url));
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { fixtures: { type: 'string', default: fixtures } },
  });
  const [repo = '', ...rows] = positionals;
  const unknown = rows.find((row) => !rowsOf().includes(row));
  if (!/^[\w-]+\/[\w.-]+$/.test(repo)) throw new Error(USAGE);
  if (unknown) throw new Error(`docs/assumptions.md has no row ${unknown}.`);
  if (!LIVE_USER_TOKEN) throw new Error('Set LIVE_USER_TOKEN, as docs/assumptions.md says.');
  const target: Target = {
    repo,
    busyRepo: LIVE_BUSY_REPO || 'nodejs/node',
    apiUrl: LIVE_API_URL ?? 'https://api.github.com',
    tokens: { user: LIVE_USER_TOKEN, app: LIVE_APP_TOKEN },
    secondMs: Number(LIVE_SECOND_MS ?? 1000),
  };
  return { target, rows: rows.length > 0 ? [...new Set(rows)] : rowsOf(), ...values };
}

async function tryRow(row: string, scratch: Scratch): Promise<Result> {
  if (row in REASONS) return { row, verdict: 'not tried', detail: REASONS[row] };
  const { exchanges } = scratch;
  try {
    const { holds, saw } = await PROBES[row](scratch);
    return { row, verdict: holds ? 'confirmed' : 'refuted', detail: saw, exchanges };
  } catch (error) {
    const detail = error.name === 'AbortError' ? 'interrupted' : error.message;
    return { row, verdict: 'not tried', detail, broke: !(error instanceof NotTried), exchanges };
  }
}

async function main() {
  const { target, rows, fixtures } = readInvocation();
  const repository = await Repository.claim(new Session(target));

  // A further signal changes nothing, since npm passes on the one that the terminal sent to both.
  const interruption = new AbortController();
  const { signal } = interruption;
  setMaxListeners(Infinity, signal);
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => interruption.abort());

  let passed = false;
  try {
    say(`Setting up ${target.repo}.`);
    const [leftOver] = await repository.cleanUp();
    if (leftOver) throw new Error(leftOver);
    await repository.setUp(new Session(target, signal));
    say('Trying the rows. Ctrl-C stops that and cleans up.');
    const results = await Promise.all(
      rows.map((row) => tryRow(row, new Scratch(row, repository.defaultBranch, target, signal))),
    );
    console.log(reportOf(results, secrets));
    saveFixtures(fixtures, results, secrets);
    say(`The replies are in ${fixtures}.`);
    passed = results.every(({ verdict, broke }) => verdict !== 'refuted' && !broke);
  } catch (error) {
    say(error.message);
  }

  say('Cleaning up.');
  const failures = await repository.cleanUp();
  for (const failure of failures) say(`Left for the next run to clean up: ${failure}`);
  if (signal.aborted) return EXIT.interrupted;
  return passed && failures.length === 0 ? EXIT.passed : EXIT.failed;
}

process.exitCode = await main().catch((error) => {
  say(error.message);
  return EXIT.refused;
});
