import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Artifact,
  deleteArtifact,
  downloadArtifact,
  findArtifactOf,
  listArtifacts,
  readRun,
} from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import { MAX_DOCUMENT_BYTES, type Provenance, type Store } from './store.js';

const FILE = 'document.jsonl';
const MAX_PRUNED = 3;
const MAX_RUNS_CHECKED = 20;

/** Events whose runs always use the default branch's copy of the workflow. */
const DEFAULT_BRANCH_EVENTS =
  /^(schedule|workflow_run|issue_comment|check_suite|check_run|status|repository_dispatch|pull_request_target)$/;

export interface ArtifactStoreOptions {
  readonly github: GitHub;
  readonly isOwnWorkflow: (path: string) => boolean;
  /** Null at a terminal, which can only read. */
  readonly job: {
    readonly run: number;
    readonly temp: string;
    readonly upload: (
      name: string,
      files: string[],
      folder: string,
      days?: number,
    ) => Promise<unknown>;
  } | null;
}

interface Listed {
  readonly all: Artifact[];
  readonly provenance: Provenance;
  lastRead: Artifact | null;
}

export function artifactStore({ github, isOwnWorkflow, job }: ArtifactStoreOptions): Store {
  const listed = new Map<string, Listed>();

  async function isTrusted({ run: id }: Artifact, { defaultBranch, prBranch }: Provenance) {
    const found = id === null ? null : await readRun(github, id);
    if (!found || found.fork || !isOwnWorkflow(found.run.path)) return false;
    const { run, branch } = found;
    if (run.event === 'pull_request') return prBranch !== null && branch === prBranch;
    if (['workflow_dispatch', 'push'].includes(run.event)) return branch === defaultBranch;
    return DEFAULT_BRANCH_EVENTS.test(run.event);
  }

  return {
    async *copies(name, provenance) {
      const seen: Listed = { all: [], lastRead: null, provenance };
      listed.set(name, seen);
      let checked = 0;
      for await (const page of listArtifacts(github, name)) {
        const usable = page.filter(({ expired, fromFork }) => !expired && !fromFork);
        seen.all.push(...usable);
        for (const artifact of usable) {
          if (++checked > MAX_RUNS_CHECKED) return;
          if (artifact.bytes > MAX_DOCUMENT_BYTES || !(await isTrusted(artifact, provenance))) {
            continue;
          }
          const zip = await downloadArtifact(github, artifact.id);
          seen.lastRead = artifact;
          if (zip) yield await unzip(zip);
        }
      }
    },

    async save(name, text, days) {
      if (!job) throw new Error('Only a workflow run can upload an artifact.');
      const { all = [], lastRead = null, provenance } = listed.get(name) ?? {};
      // An artifact name can be used only once in a workflow run.
      for (const taken of all.filter(({ run }) => run === job.run)) {
        await deleteArtifact(github, taken);
      }

      const folder = await mkdtemp(join(job.temp, 'babysit-upload-'));
      await writeFile(join(folder, FILE), text);
      await job.upload(name, [join(folder, FILE)], folder, days);

      // Rerunning a workflow can delete its artifacts, so the copy that was read is kept as a fallback.
      const older = all.filter(({ id, run }) => lastRead && id < lastRead.id && run !== job.run);
      // A read-only token cannot delete old copies. They expire with the retention period instead.
      await Promise.allSettled(
        older.slice(0, MAX_PRUNED).map(async (old) => {
          // Another workflow may keep a document of the same name.
          if (provenance && (await isTrusted(old, provenance))) await deleteArtifact(github, old);
        }),
      );
    },
  };
}

/** The document that one run has uploaded. Empty if there is none, or it is too large. */
export async function readUploadOf(github: GitHub, run: number, name: string): Promise<string> {
  const artifact = await findArtifactOf(github, run, name);
  const zip =
    artifact &&
    artifact.bytes <= MAX_DOCUMENT_BYTES &&
    (await downloadArtifact(github, artifact.id));
  return zip ? unzip(zip) : '';
}

/** A damaged archive reads as an empty document, which its reader reports. */
async function unzip(zip: Uint8Array): Promise<string> {
  const { strFromU8, unzipSync } = await import('fflate');
  try {
    const files = unzipSync(zip, {
      filter: (file) => file.name === FILE && file.originalSize <= MAX_DOCUMENT_BYTES,
    });
    return strFromU8(files[FILE] ?? new Uint8Array());
  } catch {
    return '';
  }
}
