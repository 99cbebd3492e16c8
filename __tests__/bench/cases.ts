import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { simulate } from '../github-sim/driver/simulation.js';
import { measure, type Measurement, median } from './measure.js';

type Results = Record<string, Measurement>;
const ADVANCE = { pr: '1' };
const IDLE_SAMPLES = 41;

async function within(world, work: (sim) => Promise<Results>) {
  const sim = await simulate(world);
  try {
    return await work(sim);
  } finally {
    sim.stop();
  }
}

function idle(scratch: string) {
  const source = '__tests__/bench/minimal-action.ts';
  execFileSync('node_modules/.bin/ncc', ['build', source, '-o', scratch, '-t', '-q']);
  return within({}, async (sim) => {
    await measure(sim, ADVANCE);
    const [minimal, ours] = [[], []];
    // Interleaved, so that both meet the same noise.
    for (let sample = 0; sample < IDLE_SAMPLES; sample++) {
      minimal.push(await measure(sim, {}, { action: join(scratch, 'index.js') }));
      ours.push(await measure(sim, ADVANCE));
    }
    return {
      'Minimal action': median(minimal),
      'Idle advance': median(ours),
      'Idle advance, 100 ms a request': await measure(sim, ADVANCE, { latency: 100 }),
    };
  });
}

function waiting() {
  return within({ prs: [{ runs: [{ jobs: { test: 'in_progress' } }] }] }, async (sim) => {
    await measure(sim, ADVANCE);
    return { 'Idle advance, CI running': await measure(sim, ADVANCE) };
  });
}

function repair() {
  const pr = {
    files: { 'src/sum.js': 'let sum = 1;\n', 'src/tax.js': 'const rate = 19;\n' },
    runs: [{ jobs: { test: { result: 'failure', log: 'FAIL src/tax.test.js\n  ● rate' } } }],
    threads: [{ by: 'copilot', path: 'src/sum.js', body: '```suggestion\nlet sum = 0;\n```' }],
  };
  const agent = [
    { files: { 'src/tax.js': 'const rate = 20;\n' }, outcome: 'fixed', note: 'Use 20.' },
  ];
  const inputs = {
    ...ADVANCE,
    'apply-suggestions': 'copilot',
    'verify-command': 'node --check src/tax.js',
  };
  return within({ prs: [pr], agent }, async (sim) => ({
    'Full repair': await measure(sim, inputs),
  }));
}

/** No command is set, so CI's own job is replayed without the patch and with it. */
function provenFix() {
  const log = 'FAIL src/tax.test.js\n  ● rate';
  const check = `if (require('./src/tax.js') !== 20) { console.log(${JSON.stringify(log)}); process.exit(1); }\n`;
  const pr = {
    files: { 'src/tax.js': 'module.exports = 19;\n' },
    runs: [{ jobs: { test: { result: 'failure', command: 'node check.js', log } } }],
  };
  const agent = [{ files: { 'src/tax.js': 'module.exports = 20;\n' }, note: 'Use 20.' }];
  return within({ repo: { files: { 'check.js': check } }, prs: [pr], agent }, async (sim) => {
    const measured = await measure(sim, ADVANCE);
    const posts = sim
      .pull()
      .comments.map(({ body }) => body)
      .join('\n');
    if (!posts.includes('failed before and passes now')) throw new Error(`No proof in:\n${posts}`);
    return { 'Proven fix': measured };
  });
}

function largePr(threads: number) {
  const jobs = Object.fromEntries(
    Array.from({ length: threads / 2 }, (_, n) => [`test ${n}`, 'success']),
  );
  const pr = { runs: [{ jobs }], threads: [{ by: 'reviewer', body: 'Why?', repeat: threads }] };
  return within({ prs: [pr] }, async (sim) => ({
    [`${threads} open threads, ${threads / 2} checks`]: await measure(sim, ADVANCE),
  }));
}

function sweeps(prs: number) {
  return within({ token: 'workflow', prs: [{ labels: [], repeat: prs }] }, async (sim) => ({
    [`Cold sweep of ${prs}`]: await measure(sim, { command: 'sweep' }),
    [`Idle sweep of ${prs}`]: await measure(sim, { command: 'sweep' }),
  }));
}

async function log(scratch: string, megabytes: number) {
  const file = join(scratch, 'job.log');
  const stamp = '2026-01-05T09:00:00.0000000Z ';
  appendFileSync(file, `${stamp}##[group]Run npm test\n${stamp}##[endgroup]\n`);
  for (let megabyte = 0; megabyte < megabytes; megabyte++) {
    const line = (n) =>
      `${stamp}PASS packages/part-${megabyte}/src/widget-${n}.test.ts (${n % 97}.1 s)`.padEnd(99);
    appendFileSync(file, `${Array.from({ length: 10_000 }, (_, n) => line(n)).join('\n')}\n`);
    if (megabyte === 0) appendFileSync(file, `${stamp}FAIL src/tax.test.js\n${stamp}  ● rate\n`);
  }
  appendFileSync(file, `${stamp}##[error]Process completed with exit code 1.\n`);
  const pr = { runs: [{ jobs: { test: { result: 'failure', log_file: file } } }] };
  const results = await within({ prs: [pr] }, async (sim) => ({
    [`Failed job with a log of ${megabytes} MB`]: await measure(sim, ADVANCE),
  }));
  rmSync(file);
  return results;
}

export const casesIn = (scratch: string): Record<string, (() => Promise<Results>)[]> => ({
  idle: [() => idle(scratch), waiting],
  repair: [repair, provenFix],
  threads: [100, 1000].map((threads) => () => largePr(threads)),
  sweeps: [10, 100, 1000].map((prs) => () => sweeps(prs)),
  logs: [2, 20, 200].map((megabytes) => () => log(scratch, megabytes)),
});
