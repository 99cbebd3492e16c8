import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { describeViolation, guardPatch } from '../../guard/guard.js';
import type { Sides } from '../../guard/violation.js';
import { UserError } from '../../model/errors.js';
import { SETTINGS_PATH } from '../../model/settings.js';
import { resolveSettings } from '../../run/settings/settings.js';
import { type GitOutput, readPatch, versionsOf } from '../../work/checkout/read-patch.js';
import { tempFolder } from '../host.js';
import { askGit, git, gitBytes } from '../local-git.js';
import { flagsOf, withExamples } from '../options.js';
import { EXIT, print, printJson } from '../terminal.js';

interface Judged {
  readonly rev: string;
  readonly verdict: 'push' | 'hold' | 'refuse';
  readonly reasons: readonly string[];
}

export function guardCommand(): Command {
  const command = new Command('guard')
    .summary('Judge commits as the patch guard would')
    .description(
      'Say whether the patch guard would push, hold or refuse each commit. It needs no token.',
    )
    .argument('[rev...]', 'commits, or ranges A..B, each as one patch (default: the working tree)')
    .option('--json', 'print the verdicts as JSON')
    .option('--exit-status', 'exit with 1 unless every verdict is push')
    .action(async (revs: string[]) => {
      const { json, exitStatus } = flagsOf<{ exitStatus?: true }>(command);
      if (askGit('rev-parse', '--git-dir') === null) {
        throw new UserError('Run this inside a git repository.');
      }
      const judged = revs.length === 0 ? [await judgeWorkingTree()] : [];
      for (const rev of revs) judged.push(await judge(rev, endsOf(rev), {}));

      if (json) printJson(judged);
      else {
        for (const { rev, verdict, reasons } of judged) {
          print(`${verdict} ${rev}`, ...reasons.map((reason) => `\n  ${reason}`));
        }
      }
      if (exitStatus && judged.some(({ verdict }) => verdict !== 'push')) {
        process.exitCode = EXIT.failed;
      }
    });
  return withExamples(command, {
    guard: 'What is not committed yet',
    'guard HEAD': 'The last commit',
    'guard main..HEAD --exit-status': 'A whole branch, as a CI check',
  });
}

async function judge(
  rev: string,
  trees: Sides<string>,
  env: Record<string, string>,
): Promise<Judged> {
  const output: GitOutput = (args, stdin) =>
    Promise.resolve().then(() => gitBytes(args, { ...env, GIT_LITERAL_PATHSPECS: '1' }, stdin));
  const versions = versionsOf(output, trees);
  // The settings come from before the patch, so that it cannot unprotect a path.
  const settings = resolveSettings(await versions.read('before', SETTINGS_PATH), { agent: 'none' });
  const patch = await readPatch(output, trees.before, trees.after);
  const objections = await guardPatch(patch, versions, {
    protectedPaths: settings['protected-paths'],
    secrets: [],
  });
  return {
    rev,
    verdict: objections[0]?.verdict ?? 'push',
    reasons: objections.map((one) => describeViolation(one, [])),
  };
}

function commitOf(rev: string): string {
  const sha = askGit('rev-parse', '--verify', '--quiet', '--end-of-options', `${rev}^{commit}`);
  if (sha === null) throw new UserError(`${rev} is not a commit of this repository.`);
  return sha;
}

function emptyTree(): string {
  return git('hash-object', '-t', 'tree', '--stdin');
}

/** A range is compared from its merge base, so that the base's later commits are not taken for removals. */
function endsOf(rev: string): Sides<string> {
  const [, from, to] = /^(.*?)\.{2,3}(.*)$/.exec(rev) ?? [];
  if (from !== undefined) {
    const [start, after] = [commitOf(from || 'HEAD'), commitOf(to || 'HEAD')];
    return { before: askGit('merge-base', start, after) ?? start, after };
  }
  const after = commitOf(rev);
  // The commit itself is read, since a shallow clone hides the parents that it lacks.
  const parent = /^tree \w+\nparent (\w+)/.exec(git('cat-file', 'commit', after))?.[1];
  if (parent && askGit('cat-file', '-e', parent) === null) {
    throw new UserError(
      `The parent of ${rev} is not in this clone. Fetch more history, as with fetch-depth: 0.`,
    );
  }
  return { before: parent ?? emptyTree(), after };
}

/** The files are staged in a scratch index and object store, so that the repository stays as it is. */
async function judgeWorkingTree(): Promise<Judged> {
  if (askGit('rev-parse', '--is-inside-work-tree') !== 'true') {
    throw new UserError('There is no working tree here. Name a commit or a range.');
  }
  const gitPath = (name: string) => git('rev-parse', '--path-format=absolute', '--git-path', name);
  const scratch = tempFolder();
  const env = {
    GIT_INDEX_FILE: join(scratch, 'index'),
    GIT_OBJECT_DIRECTORY: join(scratch, 'objects'),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: gitPath('objects'),
  };
  mkdirSync(env.GIT_OBJECT_DIRECTORY);
  const index = gitPath('index');
  if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
  gitBytes(['add', '--all'], env);
  const after = gitBytes(['write-tree'], env).toString().trim();
  const before = askGit('rev-parse', '--verify', '--quiet', 'HEAD') ?? emptyTree();
  return judge('working tree', { before, after }, env);
}
