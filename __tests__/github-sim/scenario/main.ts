import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { scenarioFiles, SCENARIOS } from './find.js';
import { narrate } from './narrate.js';
import { play, type Played } from './play.js';

const AT_A_TIME = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: 'boolean', default: false },
    verbose: { type: 'boolean', default: false },
  },
});
const files = (positionals.length ? positionals : [SCENARIOS]).flatMap(scenarioFiles);
const holds = ({ error, misses }: Played) => error === undefined && !misses.length;

async function tell(file: string) {
  // Stories that are played side by side are each told at their end.
  const heldBack: string[] = [];
  const say = (...lines: string[]) =>
    files.length > 1 ? heldBack.push(...lines) : lines.forEach((line) => console.log(line));
  say(relative('.', file));
  const played = await play(file, {
    begin: ({ about }) => say(`  ${about}`),
    step: (moment) => say(...narrate(moment, values)),
    secondLook: (moment) => moment.misses.length && say(...narrate(moment, values)),
  });
  for (const miss of played.misses) if (miss.startsWith('in total')) say(`  ✗ ${miss}`);
  if (played.error !== undefined) say(`  ✗ not played: ${played.error.replaceAll('\n', '\n    ')}`);
  say('');
  if (heldBack.length) console.log(heldBack.join('\n'));
  return played;
}

function asJson({ file, runs, error }: Played) {
  if (error !== undefined) return { file, error };
  return {
    file,
    runs: runs.map(
      ({ exit, outputs, text, writes, requests, points, agent_calls, read_calls, files }) => ({
        ...{ exit, outputs, text, writes, requests, points, agent_calls, read_calls, files },
      }),
    ),
  };
}

const results: Played[] = [];
const queue = files.entries();
await Promise.all(
  Array.from({ length: AT_A_TIME }, async () => {
    for (const [index, file] of queue)
      results[index] = await (values.json ? play(file, { lookAgain: false }) : tell(file));
  }),
);

if (values.json) console.log(JSON.stringify(results.map(asJson)));
else {
  const missed = results.filter((played) => !holds(played));
  if (files.length > 1) for (const { file } of missed) console.log(`✗ ${relative('.', file)}`);
  console.log(`${results.length - missed.length} of ${results.length} scenarios hold`);
  process.exitCode = missed.length || !results.length ? 1 : 0;
}
