import { z } from 'zod';
import { type Entry, entrySchema } from '../model/entry.js';
import type { RepoName } from '../model/snapshot.js';
import { VERSION } from '../model/version.js';
import { asEvents } from '../record/migrate.js';
import { parseJson } from '../text/json.js';
import { isSealed, seal, type Secret, unseal } from '../text/secrets.js';
import { load, MAX_DOCUMENT_BYTES, type Provenance, type Store } from './store.js';

const nameOf = ({ owner, name }: RepoName) => `${owner}/${name}`;

const FORMAT = 1;
const headerSchema = z.object({ format: z.literal(FORMAT), repo: z.string(), pr: z.number() });

export interface JournalOptions {
  readonly store: Store;
  readonly repo: RepoName;
  readonly pr: number;
  /** The document's name, if it is not the PR's journal. */
  readonly name?: string;
  readonly secrets: readonly Secret[];
  /**
   * Called on each change, so that a cancelled run can still save its journal. The first call gets
   * the whole text, and later calls get only the new line.
   */
  readonly onChange?: (name: string, change: { text: string; isWhole: boolean }) => void;
}

/** The events of one PR, as JSON lines under a header. Only the stored copy is redacted. */
export class Journal {
  private all: Entry[] = [];
  private saved = 0;
  private lastSeq = 0;
  found: 'unopened' | 'whole' | 'older-copy' | 'damaged' | 'nothing' = 'unopened';

  constructor(
    private readonly options: JournalOptions,
    private readonly provenance: Provenance,
  ) {}

  get isOpen(): boolean {
    return this.found !== 'unopened';
  }

  async open(): Promise<this> {
    if (this.isOpen) return this;
    const { options, provenance } = this;
    const copies = options.store.copies(options.name ?? journalName(options.pr), provenance);
    const { value, skippedDamaged } = await load(copies, (text) => parseJournal(text, options));
    this.all = value ?? [];
    this.saved = this.all.length;
    this.lastSeq = asEvents(this.all).at(-1)?.seq ?? 0;
    if (value) this.found = skippedDamaged ? 'older-copy' : 'whole';
    else this.found = skippedDamaged ? 'damaged' : 'nothing';
    return this;
  }

  get entries(): readonly Entry[] {
    return this.all;
  }

  get changed(): boolean {
    return this.all.length > this.saved;
  }

  /** The entry gets the next number, even if it describes an earlier run. */
  append(stamped: Entry, now = stamped.at): void {
    if (!this.isOpen) throw new Error('The journal has not been opened.');
    this.lastSeq = Math.max(now, this.lastSeq + 1);
    const entry = { ...stamped, seq: this.lastSeq };
    const isWhole = !this.changed;
    this.all.push(entry);
    const { onChange, pr, secrets } = this.options;
    onChange?.(journalName(pr), {
      isWhole,
      text: isWhole ? this.print() : `${JSON.stringify(seal(entry, secrets))}\n`,
    });
  }

  async save(): Promise<void> {
    if (!this.changed) return;
    await this.options.store.save(this.options.name ?? journalName(this.options.pr), this.print());
    this.saved = this.all.length;
  }

  private print(): string {
    const { repo, pr, secrets } = this.options;
    const header = { format: FORMAT, version: VERSION, repo: nameOf(repo), pr };
    return `${[JSON.stringify(header), ...fit(seal(this.all, secrets))].join('\n')}\n`;
  }
}

export function journalName(pr: number): string {
  return `babysit-pr-journal-${pr}`;
}

const STARTED = 'babysit-pr-started-';

/** The document in which a run says what model work it is about to start. */
export function startedName(pr: number): string {
  return `${STARTED}${pr}`;
}

export function isStartedName(name: string): boolean {
  return name.startsWith(STARTED);
}

/** One bad line rejects the whole journal, because skipping it could repeat the write that it records. */
function parseJournal(text: string, { repo, pr, secrets }: JournalOptions): Entry[] | null {
  const [first = '', ...lines] = text.trimEnd().split('\n');
  const header = parseJson(first, headerSchema);
  if (header?.pr !== pr || header.repo.toLowerCase() !== nameOf(repo).toLowerCase()) return null;
  const lineSchema = z.preprocess((data) => unseal(data, secrets), entrySchema);
  const entries: Entry[] = [];
  for (const line of lines) {
    const entry = parseJson(line, lineSchema);
    if (!entry) return null;
    // This run lacks the secret that the answer was sealed with, so it asks again.
    if (!(isCache({ entry }) && isSealed(entry))) entries.push(entry);
  }
  return entries;
}

function isCache({ entry }: { entry: Entry }): boolean {
  return entry.type === 'learned' && !['judgment', 'review', 'reading'].includes(entry.kind);
}

/** Over the size limit, old answers that can be fetched again are dropped before other old entries. */
function fit(entries: readonly Entry[]): string[] {
  const lines = entries.map((entry) => ({ entry, text: JSON.stringify(entry), kept: true }));
  const sizeOf = ({ text }: { text: string }) => Buffer.byteLength(text) + 1;
  let excess = lines.reduce((sum, line) => sum + sizeOf(line), 0) - MAX_DOCUMENT_BYTES * 0.9;
  for (const line of [...lines.filter(isCache), ...lines.filter((one) => !isCache(one))]) {
    if (excess <= 0) break;
    line.kept = false;
    excess -= sizeOf(line);
  }
  return lines.filter(({ kept }) => kept).map(({ text }) => text);
}
