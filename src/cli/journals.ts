import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { USUAL_OWN_WORKFLOW } from '../decide/ci/checks.js';
import { isOursByAuthor } from '../decide/core/own-comments.js';
import { fullName } from '../github/address.js';
import type { GitHub } from '../github/client.js';
import { Writers } from '../github/people.js';
import { artifactStore } from '../journal/artifact-store.js';
import { type FileStore, fileStore } from '../journal/file-store.js';
import { isStartedName, journalName } from '../journal/journal.js';
import { load, type Store, type StoreFor } from '../journal/store.js';
import type { RepoName, Snapshot } from '../model/snapshot.js';
import { parseMarker } from '../posts/marker.js';
import { openReceipt } from '../record/migrate.js';
import { Advance } from '../run/advance/parts.js';
import { readPr } from '../run/advance/read-pr.js';
import type { Host } from '../run/host.js';
import { parseJson } from '../text/json.js';
import { server } from './server.js';

const stampSchema = z.object({ at: z.number(), run: z.string() });

export function localStore(repo: RepoName): FileStore {
  const state = process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state');
  const host = server().url.host.replace(':', '_');
  return fileStore(join(state, 'babysit-pr', host, fullName(repo).toLowerCase()));
}

/** With `--no-log`, the journal is kept in memory, so that the limits on retries still apply. */
export function memoryStore(): Store {
  const documents = new Map<string, string[]>();
  return {
    copies: (name) => documents.get(name) ?? [],
    save(name, text) {
      documents.set(name, [text]);
      return Promise.resolve();
    },
  };
}

/** A read-only store of the artifacts that the action has uploaded. */
export function actionStore(github: GitHub, workflow?: string): Store {
  return artifactStore({
    github,
    job: null,
    isOwnWorkflow: (path) => (workflow ? path === workflow : USUAL_OWN_WORKFLOW.test(path)),
  });
}

/** A PR's journal as the terminal sees it: its own runs and the action's, saved to `local`. */
export function sharedStore(github: GitHub, pr: Snapshot | undefined, local: Store): Store {
  return {
    save: (name, text) => local.save(name, text),
    async *copies(name, provenance) {
      if (isStartedName(name)) yield* local.copies(name, provenance);
      if (!pr || name !== journalName(pr.pr.number)) return;
      const { value: ours } = await load(local.copies(name, provenance), (text) => text);
      const uploaded = actionStore(github, await workflowOf(github, pr));
      let isFirst = true;
      for await (const theirs of uploaded.copies(name, provenance)) {
        if (isFirst && ours !== null) yield* [interleave(ours, theirs), ours];
        isFirst = false;
        yield theirs;
      }
      if (isFirst && ours !== null) yield ours;
    },
  };
}

/** Opens an advance on a PR's shared journal, for a command that only reads. */
export async function openForReading(host: Host, number: number): Promise<Advance> {
  const local = localStore(host.github.repo);
  const storeFor: StoreFor = (_, pr) => sharedStore(host.github, pr, local);
  const read = await readPr({ ...host, storeFor }, number);
  if (read.settingsError) throw read.settingsError;
  const run = new Advance(read);
  await run.journal.open();
  return run;
}

/** The workflow that the last receipt names. Shadow mode leaves none on the PR. */
async function workflowOf(github: GitHub, { comments }: Snapshot): Promise<string | undefined> {
  const writers = new Writers(github);
  for (const comment of comments) {
    const marker = parseMarker(comment.body);
    if (marker?.kind !== 'status') continue;
    const isOurs = isOursByAuthor(comment) ?? (await writers.has(comment.author.login));
    if (isOurs) {
      return openReceipt(marker.receipt, { at: 0, posts: [] })?.look?.workflow ?? undefined;
    }
  }
  return undefined;
}

/** Adds the runs that only the action's journal has to the local one, sorted by time. */
function interleave(ours: string, theirs: string): string {
  const [header, ...own] = stamped(ours);
  const known = new Set(own.map(({ run }) => run));
  const added = stamped(theirs)
    .slice(1)
    .filter(({ run }) => !known.has(run));
  const entries = [...own, ...added].sort((a, b) => a.at - b.at);
  return [header?.line, ...entries.map(({ line }) => line)].join('\n');
}

function stamped(journal: string): { line: string; at: number; run: string }[] {
  return journal
    .trimEnd()
    .split('\n')
    .map((line) => ({ line, at: 0, run: '', ...parseJson(line, stampSchema) }));
}
