import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { fullName } from '../github/address.js';
import { readFileAt } from '../github/files.js';
import { SnapshotReader } from '../github/snapshot.js';
import { noStore } from '../journal/store.js';
import { parseManifest } from '../manifest/manifest.js';
import { UserError } from '../model/errors.js';
import type { RepoName } from '../model/snapshot.js';
import type { Host } from '../run/host.js';
import { resolveSettings } from '../run/settings/settings.js';
import { readText } from './local-files.js';
import { askGit } from './local-git.js';
import type { Flags } from './options.js';
import { server } from './server.js';
import { secrets, terminalLog } from './terminal.js';

let temp: string | undefined;

/** Builds the host for one read of a repository. It keeps no journal until it is given a store. */
export function terminalHost(repo: RepoName, flags: Flags): Host {
  return {
    github: server().connect(repo),
    remote: { url: `${server().url.origin}/${fullName(repo)}.git`, token: server().token },
    log: terminalLog,
    storeFor: () => noStore,
    overrides: flags.overrides,
    run: `terminal.${randomUUID()}`,
    ownWorkflow: null,
    agentKey: agentKeyOf(flags),
    secrets,
    env: process.env,
    temp: tempFolder(),
    workspace: null,
  };
}

export function agentKeyOf(flags: Flags): string | null {
  const key = (flags.agentKey ?? process.env.BABYSIT_AGENT_KEY)?.trim() || null;
  if (key && !secrets.includes(key)) secrets.push(key);
  return key;
}

export function tempFolder(): string {
  return (temp ??= folderUntilExit());
}

/** The exit handler removes the folder even after Ctrl-C, when no `finally` runs. */
function folderUntilExit(): string {
  const folder = mkdtempSync(join(tmpdir(), 'babysit-pr-'));
  process.on('exit', () => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      terminalLog.warn(`${folder} could not be removed.`);
    }
  });
  return folder;
}

/** `--manifest` names a file here, or else in the PR. A typo must not become a question on the PR. */
export async function placeManifest(
  { github, overrides }: Host,
  pr: number,
): Promise<Pick<Host, 'workspace' | 'overrides'>> {
  const { manifest: path } = resolveSettings(null, { manifest: overrides.manifest });
  if (path === null) return { workspace: null, overrides };
  if (existsSync(path)) {
    const file = realpathSync(path);
    parseManifest(readText(file));
    // The guard needs the file's path in the repository to stop a patch from changing it.
    const root = askGit('-C', dirname(file), 'rev-parse', '--show-toplevel');
    const manifest = root === null ? basename(file) : relative(root, file).replaceAll(sep, '/');
    return { workspace: root ?? dirname(file), overrides: { ...overrides, manifest } };
  }
  const { head } = await new SnapshotReader(github, { ownWorkflow: null }).read(pr);
  if ((await readFileAt(github, { head: head.sha, path })) === null) {
    throw new UserError(`--manifest: there is no ${path}, here or in the PR.`);
  }
  return { workspace: null, overrides };
}
