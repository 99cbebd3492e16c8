import type { Failure } from '../../model/diagnosis.js';
import { fingerprintOf, stableMessage, stableName, summarise } from './fingerprint.js';
import type { Mention } from './mentions.js';
import { identityOf, type TestIdentity } from './test-identity.js';

export interface NamedFailure extends Failure {
  readonly outage?: string;
  /** The two halves of the summary, at full length. */
  readonly title?: string;
  readonly reason?: string;
}

interface Entry {
  readonly id: string;
  readonly kind: Failure['kind'];
  readonly title: string;
  partial: boolean;
  identity: TestIdentity;
  /** Tests of the same name in two Go packages are two tests. */
  goPackage?: string;
  /** Digests of the messages that the log gives for this failure. */
  readonly reasons: Set<string>;
  /** An error that stands at two places in a file is two failures. */
  readonly places: Set<string>;
  reason?: string;
  outage?: string;
}

const MAX_ENTRIES = 1000;
const MAX_PER_ENTRY = 100;
const HOOK_REACH_LINES = 20;
const SEPARATOR = /::| [›>] |[./#]/g;
const SUBTESTS_FAILED = /^(?:error: )?'?\d+ subtests? failed/;
const DID_NOT_COMPILE = /\[(?:build|setup) failed\]|\berror TS\d/;
const PLACE = /\d+[:,]\d+|[:(]\d+/;

/** Merges the mentions of each failure, in bounded memory. */
export class FailureLedger {
  private readonly entries = new Map<string, Entry>();
  /** Failures that do not fit are kept as a sum of digests, so that their order does not matter. */
  private overflow = 0n;
  private readonly awaitingPackage = new Set<Entry>();
  private readonly specs = new Set<Entry>();
  private readonly subtests = new Set<Entry>();
  private hook?: { readonly id: string; readonly index: number };

  add(mention: Mention): void {
    const { line, details } = mention;
    const { id, title, place } = identify(mention);
    const reason = details.length > 0 ? fingerprintOf(details.map(stableMessage)) : '';
    if (this.givesWay(mention)) return;
    const key = (mention.suite ?? '') + id;
    const entry: Entry = this.entries.get(key) ?? {
      id,
      kind: kindOf(mention),
      identity: {},
      goPackage: mention.suite,
      title,
      partial: line.signature?.partial ?? false,
      reasons: new Set(),
      places: new Set(),
    };
    const isFull = this.entries.size >= MAX_ENTRIES && !this.entries.has(key);
    if (isFull || entry.reasons.size + entry.places.size >= MAX_PER_ENTRY) {
      this.overflow += BigInt(`0x${fingerprintOf([id, reason])}`);
      return;
    }
    if (reason) entry.reasons.add(reason);
    entry.places.add(place);
    entry.reason ??= reasonIn(details);
    entry.outage ??= mention.outage;
    entry.partial &&= line.signature?.partial ?? false;
    if (entry.kind === 'test') entry.identity = merged([entry.identity, identityOf(mention)]);
    this.entries.set(key, entry);

    const { inPackage, inGoTest, hook } = line.signature ?? {};
    if (inPackage && !entry.goPackage) this.awaitingPackage.add(entry);
    if (inGoTest) this.specs.add(entry);
    if (line.body.startsWith('not ok ')) this.subtests.add(entry);
    if (hook) this.hook = { id, index: line.index };
    else if (this.hook && entry.kind === 'diagnostic') {
      // Output long after a hook comes from another command, so it does not replace the hook's failure.
      if (this.entries.has(this.hook.id) && line.index > this.hook.index + HOOK_REACH_LINES) return;

      this.entries.delete(this.hook.id);
    }
  }

  closePackage(name: string): void {
    for (const entry of this.awaitingPackage) {
      this.entries.delete(entry.id);
      entry.goPackage = name;
      this.entries.set(name + entry.id, entry);
    }
    this.awaitingPackage.clear();
    this.specs.clear();
  }

  /** A test that failed only because of the tests inside it is not a failure of its own. */
  private givesWay({ line, details }: Mention): boolean {
    const wraps = line.signature?.inPackage ?? details.some((text) => SUBTESTS_FAILED.test(text));
    const inside = line.signature?.inPackage ? this.specs : this.subtests;
    if (!wraps || inside.size === 0) return false;

    inside.clear();
    return true;
  }

  list(): NamedFailure[] {
    const entries = [...this.entries.values()];
    const absorbed = new Map<Entry, Entry[]>(entries.map((entry) => [entry, []]));
    for (const entry of entries.filter(({ partial }) => partial)) {
      const fuller = entries.filter((other) => other !== entry && isFuller(other, entry));
      for (const other of fuller) absorbed.get(other)?.push(entry);
      if (fuller.length > 0) absorbed.delete(entry);
    }
    const failures = [...absorbed].flatMap(([entry, others]) => describe(entry, others));
    if (this.overflow === 0n) return failures;
    const fingerprint = fingerprintOf([this.overflow.toString()]);
    return [...failures, { fingerprint, summary: 'More failures than can be listed' }];
  }
}

/** Gomega spreads one sentence over several lines. */
function reasonIn(details: readonly string[]): string | undefined {
  const reason = details.find((detail) => !detail.endsWith(':'));
  return reason?.endsWith('Expected') ? details.join(' ') : reason;
}

function kindOf({ line: { role, signature, body }, details }: Mention): Failure['kind'] {
  if (role === 'diagnostic' || signature?.hook) return 'diagnostic';
  if (role !== 'test' && role !== 'file') return 'error';
  return [body, ...details].some((text) => DID_NOT_COMPILE.test(text)) ? 'diagnostic' : 'test';
}

/** A report may leave out a test's package, or the start of the package's path. */
function isFuller(other: Entry, { id, goPackage = '' }: Entry): boolean {
  const otherPackage = other.goPackage ?? '';
  const isSame = otherPackage === goPackage;
  return other.id.includes(id) && (isSame || !goPackage || otherPackage.endsWith(`/${goPackage}`));
}

function merged(identities: readonly TestIdentity[]): TestIdentity {
  const first = (part: keyof TestIdentity) => identities.find((each) => each[part])?.[part];
  return { file: first('file'), suite: first('suite'), name: first('name') };
}

function identify(mention: Mention): Record<'id' | 'title' | 'place', string> {
  const { line, file, name, details } = mention;
  if (line.role === 'file' || (line.role === 'test' && (name ?? file))) {
    const parts = [file, name].filter((part) => part !== undefined);
    const id = `›${parts.map(stableName).join('›').replace(SEPARATOR, '›')}›`;
    return { id, title: parts.join(' › '), place: '' };
  }
  const title = file ? `${file} ${line.body}` : line.body;
  const location = details.find((detail) => detail.startsWith('--> '));
  const id = [file, line.body, location ?? (line.role === 'test' ? details[0] : '')];
  const hasPlace = line.role === 'diagnostic' || location !== undefined;
  return {
    id: `${id.map((part) => stableMessage(part ?? '')).join(' ')}\n`,
    title,
    place: (hasPlace && PLACE.exec(location ?? line.body)?.[0]) || '',
  };
}

function describe(entry: Entry, absorbed: readonly Entry[]): NamedFailure[] {
  const all = [entry, ...absorbed];
  const reasons = [...new Set(all.flatMap(({ reasons }) => [...reasons]))].sort();
  const reason = all.find((each) => each.reason)?.reason?.replace(/^E +/, '');
  const { title, goPackage } = entry;
  const summary = summarise(reason ? `${title}: ${reason}` : title);
  const identity = merged([{ suite: goPackage }, ...all.map((each) => each.identity)]);
  const id = (goPackage ?? '') + entry.id;
  const outage = all.find((each) => each.outage)?.outage;
  return [...entry.places].map((place, nth) => ({
    kind: entry.kind,
    fingerprint: fingerprintOf([id, ...reasons, String(nth)]),
    subject: fingerprintOf([id]),
    ...(entry.kind === 'test' && identity),
    title,
    reason,
    summary: nth === 0 ? summary : `${summary} (again at ${place.replace(/^[:(]/, '')})`,
    outage,
  }));
}
