import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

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
/** A replay has to show the same failures as CI's log, which a verbose runner spreads over megabytes. */
const MAX_OUTPUT_CHARS = 16_000_000;
/** A daemon outside the sandbox may hold the pipes open for ever. */
const DRAIN_MS = 2_000;
/** Node fires a timer at once if its delay is longer than this. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Descriptor 3 closes however this process dies, and a watcher then kills the child's group. */
const DIE_WITH_US = '( (read -r _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

/** The end of a text that may grow without bound. */
class Tail {
  private kept = '';

  constructor(private readonly maxChars: number) {}

  readonly append = (text: string): void => {
    this.kept += text;
    // Cutting only at twice the size keeps the work linear.
    if (this.kept.length > 2 * this.maxChars) this.kept = this.text;
  };

  get text(): string {
    return this.kept.slice(-this.maxChars);
  }
}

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

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // It has ended already, or this process leads no group.
  }
}

/** Agents and test runners start their commands in new groups, so one group is not enough. */
function killTree(root: number): void {
  const ps = spawnSync('/bin/ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = ps.error ? [] : [...ps.stdout.matchAll(/(\d+) +(\d+)/g)];
  const tree = new Set([root]);
  for (const pid of tree) {
    for (const [, child, parent] of rows) if (Number(parent) === pid) tree.add(Number(child));
  }
  tree.forEach(killGroup);
}
