import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { killGroup, killTree } from './process-tree.js';
import { Tail } from './tail.js';

export interface ChildResult {
  exitCode: number | null;
  timedOut: boolean;
  stdout: string;
  /** Both streams in the order of arrival. Like `stdout` it is capped, and keeps the end. */
  output: string;
}

interface ProcessOptions {
  argv: readonly string[];
  cwd: string;
  env: Record<string, string>;
  stdin?: string;
  timeoutMs: number;
}

const MAX_STDOUT_CHARS = 8_000_000;
const MAX_OUTPUT_CHARS = 1_000_000;
/** A daemon outside the sandbox may hold the pipes open for ever. */
const DRAIN_MS = 2_000;
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Descriptor 3 closes when we die, however we die, and the watcher then ends the group. */
const DIE_WITH_US = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

/** Runs a program in a process group of its own, which ends when the program does. */
export async function runProcess(options: ProcessOptions): Promise<ChildResult> {
  const child = spawn('/bin/sh', ['-c', DIE_WITH_US, 'sh', ...options.argv], {
    cwd: options.cwd,
    env: options.env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const pid = Number(child.pid);
  const closed = once(child, 'close');

  const stdout = new Tail(MAX_STDOUT_CHARS);
  const output = new Tail(MAX_OUTPUT_CHARS);
  child.stdout.setEncoding('utf8').on('data', stdout.append).on('data', output.append);
  child.stderr.setEncoding('utf8').on('data', output.append);
  // A program need not read its input.
  child.stdin.on('error', () => undefined).end(options.stdin);

  let timedOut = false;
  const timer = setTimeout(
    () => {
      timedOut = true;
      killTree(pid);
    },
    Math.min(options.timeoutMs, MAX_TIMER_MS),
  );
  await once(child, 'exit');
  clearTimeout(timer);
  killGroup(pid);

  await Promise.race([closed, sleep(DRAIN_MS, null, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  return { exitCode: child.exitCode, timedOut, stdout: stdout.text, output: output.text };
}
