import { indentOf, SIGNATURE_CHARS, type Line } from './line.js';
import { isOutage, partyIn } from './outage.js';
import type { Role } from './signatures.js';
import { testFileIn } from './test-identity.js';

/** One place where the output reports a failure. Tools report the same failure in several. */
export interface Mention {
  readonly line: Line;
  readonly file?: string;
  readonly suite?: string;
  readonly name?: string;
  /** The test's file, as its stack or message shows it. */
  fileInTrace?: string;
  readonly details: string[];
  /** The index of the last line that belongs to it. */
  lastIndex: number;
  /** A line of its output which shows that a remote service failed. */
  outage?: string;
}

const MAX_DETAILS = 20;
const MAX_STACKED_TESTS = 1000;
const MAX_ANNOUNCED_TESTS = 1000;
/** pytest prints a whole traceback between a test's name and its error. */
const TEST_REACH_LINES = 1000;
const DIAGNOSTIC_REACH_LINES = 3;
const BOUNDARIES: readonly Role[] = ['test', 'diagnostic', 'tally', 'file', 'error'];
const MESSAGE_ROLES: readonly Role[] = ['error', 'assertion', 'suspect', 'plain'];

/** Groups each line that reports a failure with the lines that explain it. */
export class MentionReader {
  private open?: Mention;
  /** Tests that are listed right above the one being read, and share its message. */
  private readonly stacked: Mention[] = [];
  private inMessage = false;
  private file?: string;
  /** The suites that Node's runner has opened, by their indent. */
  private readonly suites = new Map<number, string>();
  private packageNamedAFailure = false;
  private readonly announced = new Map<string, string[]>();

  constructor(
    private readonly onMention: (mention: Mention) => void,
    private readonly onPackage: (name: string) => void,
  ) {}

  read(line: Line): void {
    if (line.body.startsWith('▶ ')) this.suites.set(indentOf(line), line.body.slice(2));
    if (this.open && this.explain(this.open, line)) return;
    const { role, signature } = line;
    // Node's runner marks a suite like a test when one of its tests has failed.
    if (role === 'test' && this.endsFailedSuite(line)) {
      this.close();
      return;
    }
    if (!BOUNDARIES.includes(role) && !signature?.announces) return;
    // A test's output may contain errors and paths, which do not start a new failure.
    if (this.open?.line.role === 'test' && isOutput(line)) {
      if (role === 'file') this.file = line.body;
      else this.onMention({ line, details: [], lastIndex: line.index });
      return;
    }
    if (this.open && sharesMessage(this.open, line) && this.stacked.length < MAX_STACKED_TESTS) {
      this.stacked.push(this.open);
    } else this.close();
    if (role !== 'tally') this.begin(line);
  }

  close(): void {
    const mention = this.open;
    this.open = undefined;
    if (!mention) return;
    const { details, outage } = mention;
    for (const above of this.stacked.splice(0)) this.onMention({ ...above, details, outage });
    if (!mention.line.signature?.announces) this.onMention(withOwnOutage(withWholeName(mention)));
    else if (mention.name && mention.details.length > 0) {
      if (this.announced.size >= MAX_ANNOUNCED_TESTS) this.announced.clear();
      this.announced.set(mention.name, mention.details);
    }
  }

  private endsFailedSuite(line: Line): boolean {
    const indent = indentOf(line);
    const suite = this.suites.get(indent);
    if (suite === undefined || !line.body.startsWith(`✖ ${suite} (`)) return false;
    this.suites.delete(indent);
    return this.open !== undefined && indentOf(this.open.line) > indent;
  }

  private begin(line: Line): void {
    const { signature, body, role } = line;
    const groups = signature?.pattern.exec(body.slice(0, SIGNATURE_CHARS))?.groups ?? {};
    const {
      suite,
      name = signature?.announces && body,
      message,
      file = signature?.inFile && this.file,
    } = groups;
    if (role === 'file') {
      this.file = file;
      if (!signature?.partial) return;
    }
    if (signature?.closesPackage) {
      const explained = this.packageNamedAFailure;
      this.packageNamedAFailure = false;
      if (name) this.onPackage(name);
      if (explained) return;
    } else if (role === 'test' || role === 'diagnostic') this.packageNamedAFailure = true;

    const earlier = role === 'test' ? (this.announced.get(name ?? '') ?? []) : [];
    const details = message ? [message] : [...earlier];
    this.open = {
      line,
      file,
      suite,
      name,
      details,
      lastIndex: line.index,
      outage: details.find(isRemoteOutage),
    };
    this.inMessage = signature?.detail === 'below';
  }

  /** Takes the line as a detail of the mention, if it is one. */
  private explain(mention: Mention, line: Line): boolean {
    const { signature, role } = mention.line;
    const detail = signature?.detail;
    const isTest = role === 'test' || signature?.announces;
    const reach = isTest ? TEST_REACH_LINES : DIAGNOSTIC_REACH_LINES + mention.details.length;
    if (!detail || line.index - mention.line.index > reach || signature.until?.test(line.body)) {
      this.close();
      return false;
    }
    if (line.role === 'test' || line.role === 'advice') {
      this.inMessage = false;
      return false;
    }
    if (role === 'test') mention.fileInTrace ??= testFileIn(line);
    if (isTest && !mention.outage && isReportedOutage(line)) mention.outage = line.body;

    this.inMessage &&= continuesMessage(mention.line, line);
    const explains = detail === 'below' ? this.inMessage : detail.test(line.body);
    if (explains && mention.details.length < MAX_DETAILS) mention.details.push(line.body);
    if (explains) mention.lastIndex = line.index;
    return explains;
  }
}

function sharesMessage({ line: above }: Mention, { role, signature, index }: Line): boolean {
  const isNext = index === above.index + 1 && signature === above.signature;
  return isNext && role === 'test' && signature?.detail === 'below' && !signature.partial;
}

function withWholeName(mention: Mention): Mention {
  const { line, name, details } = mention;
  if (!line.signature?.nameGoesOn) return mention;
  const end = details.findIndex((detail) => detail.includes(':'));
  if (!details[end]?.endsWith(':') || /Error|Exception/.test(details[end])) return mention;
  const whole = [name, ...details.slice(0, end + 1)].join(' › ').slice(0, -1);
  return { ...mention, name: whole, details: details.slice(end + 1) };
}

/** Go and CMake report a failed download in the form of a compiler's error. */
function withOwnOutage(mention: Mention): Mention {
  const { line, details } = mention;
  if (line.role !== 'diagnostic') return mention;
  const texts = [line.body, ...details];
  const isDownload = texts.some((text) => /https?:\/\//.test(text));
  return { ...mention, outage: isDownload ? texts.find((text) => isOutage(text)) : undefined };
}

function isOutput({ role, signature }: Line): boolean {
  return role === 'error' || (role === 'file' && !signature?.partial);
}

function continuesMessage(head: Line, line: Line): boolean {
  const isFirst = line.index === head.index + 1;
  const isBracket = line.role === 'progress' && /^[-+ ]*[[\]{}(),]+$/.test(line.body);
  return (
    (MESSAGE_ROLES.includes(line.role) || isBracket) &&
    !line.annotated &&
    !line.body.startsWith('---- ') &&
    (isFirst || indentOf(line) >= Math.min(indentOf(head), 2) || line.role === 'assertion')
  );
}

function isRemoteOutage(text: string): boolean {
  return isOutage(text) && partyIn(text) === 'remote' && !/\b(?:assert|expect|mock)/i.test(text);
}

/** Quoted source and logged warnings may name an outage that never failed the test. */
function isReportedOutage({ role, body }: Line): boolean {
  return (
    (role === 'error' || role === 'assertion') && !body.startsWith('>') && isRemoteOutage(body)
  );
}
