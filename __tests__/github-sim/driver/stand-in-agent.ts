import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { jsonOf } from '../http/exchange.js';
import { listen } from '../http/listen.js';
import type { Turn } from './format.js';

/** Runs in a sandbox that hides this repository, so it is one line and asks for its turn. */
const SCRIPT = `
const fs = require("fs"), { dirname } = require("path");
const request = require("http").request({ socketPath: process.argv[1], method: "POST" }, async (response) => {
  const turn = await require("stream/consumers").json(response);
  for (const [path, text] of Object.entries(turn.files)) {
    fs.mkdirSync(dirname(path), { recursive: true });
    if (text === null) fs.rmSync(path, { force: true });
    else fs.writeFileSync(path, text);
  }
  process.stdout.write(turn.stdout);
  process.exitCode = turn.exit;
});
process.stdin.pipe(request);`.replace(/\n\s*/g, ' ');

function play(turn: Turn, brief: any) {
  const { files, exit, outcome, note, answer, verdict, tokens, description } = turn;
  const items = (brief.items ?? []).map(({ id }: any) => ({ id, outcome, note, ...answer }));
  const stdout =
    turn.stdout ?? JSON.stringify({ items, description, usage: { tokens }, ...verdict });
  return { files, exit, stdout };
}

function read(reads: Record<string, string>, { items }: any) {
  const answers = items.map(({ id, text }: any) => {
    const [piece, outcome = 'unclear'] =
      Object.entries(reads).find(([one]) => text.includes(one)) ?? [];
    return { id, outcome, points: outcome === 'request' ? [piece] : [] };
  });
  return { files: {}, exit: 0, stdout: JSON.stringify({ items: answers }) };
}

/** The sandbox has no network but shows the folders on PATH, so the agent listens in one of those. */
export async function startAgent(
  { turns, reads }: { turns: Turn[]; reads: Record<string, string> },
  folder: string,
  options: Parameters<typeof listen>[1],
) {
  mkdirSync(folder);
  const socket = join(folder, 'socket');
  const briefs: any[] = [];
  const readings: any[] = [];
  const { close } = await listen(
    (request) => {
      const brief: any = jsonOf(request);
      const isReading = brief.task === 'read';
      const json = isReading
        ? read(reads, brief)
        : play(turns[briefs.length] ?? turns.at(-1), brief);
      (isReading ? readings : briefs).push(brief);
      return { status: 200, headers: { connection: 'close' }, json };
    },
    { ...options, socket },
  );
  return { briefs, readings, close, folder, command: `node -e '${SCRIPT}' ${socket}` };
}
