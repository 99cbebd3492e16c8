import { setTimeout as sleep } from 'node:timers/promises';
import { tell } from './terminal.js';

/** Counts down on one line of a terminal. A log gets a single line. */
export async function countDown(seconds: number): Promise<void> {
  const { stderr } = process;
  const line = (left: number) =>
    `Next look in ${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}. Ctrl-C stops.`;
  if (!stderr.isTTY) {
    tell(line(seconds));
    return sleep(seconds * 1000);
  }
  // By the wall clock, so that a laptop which has slept looks at once.
  const end = Date.now() + seconds * 1000;
  for (let left = seconds; left > 0; left = Math.round((end - Date.now()) / 1000)) {
    stderr.write(line(left));
    await sleep(1000);
    stderr.cursorTo(0);
    stderr.clearLine(0);
  }
}
