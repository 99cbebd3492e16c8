import { constants } from 'node:os';
import { CommanderError } from 'commander';
import { isExpected } from '../github/failures.js';
import { messageOf } from '../model/errors.js';
import { createProgram } from './program.js';
import { EXIT, Exit, onStop, tell } from './terminal.js';

// Exiting is always safe: each journal entry is saved at once, and GitHub shows what was written.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => {
    tell(`\nStopped. ${onStop.advice}`);
    process.exit(128 + constants.signals[signal]);
  });
}
// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = report(error);
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  const internal = error instanceof Error && !isExpected(error) && !('syscall' in error);
  tell(['red', 'error: '], internal ? `Internal error: ${error.stack ?? ''}` : messageOf(error));
  return error instanceof Exit ? error.code : EXIT.failed;
}
