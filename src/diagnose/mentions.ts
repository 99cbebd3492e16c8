import { isOutage, REMOTE_ADDRESS } from './causes.js';
import { indentOf, SIGNATURE_CHARS, type Line } from './line.js';
import type { Role } from './signatures.js';

/** One place where the output reports a failure. Tools report the same failure in several. */
export interface Mention {
  readonly line: Line;
  readonly file?: string;
  readonly name?: string;
  readonly details: string[];
  /** The index of the last line that belongs to it. */
  lastIndex: number;
  /** A line of its output which shows that a remote service failed. */
  outage?: string;
}

const MAX_DETAILS = 20;
const MAX_ANNOUNCED_TESTS = 1000;
/** pytest prints a whole traceback between a test's name and its error. */
const TEST_REACH_LINES = 1000;
const DIAGNOSTIC_REACH_LINES = 3;
const ENDS_A_MENTION: readonly Role[] = ['test', 'diagnostic', 'tally'];
const MESSAGE_ROLES: readonly Role[] = ['error', 'assertion', 'suspect', 'plain'];

/** Groups each line that reports a failure with the lines that explain it. */
export class MentionReader {
  private open?: Mention;
  private inMessage = false;
  private file?: string;
  private packageNamedAFailure = false;
  private readonly announced = new Map<string, string[]>();

  constructor(private readonly onMention: (mention: Mention) => void) {}

  read(line: Line): void {
    if (this.open && this.explain(this.open, line)) return;
    const { role, signature } = line;
    if (![...ENDS_A_MENTION, 'file', 'error'].includes(role) && !signature?.announces) return;
    // A test's output may hold errors and paths, which do not end it.
    if (this.open?.line.role === 'test' && isOutput(line)) {
      if (role === 'file') this.file = line.body;
      else this.onMention({ line, details: [], lastIndex: line.index });
      return;
    }
    this.close();
    if (role !== 'tally') this.begin(line);
  }

  close(): void {
    const mention = this.open;
    this.open = undefined;
    if (!mention) return;
    if (!mention.line.signature?.announces) this.onMention(mention);
    else if (mention.name && mention.details.length > 0) {
      if (this.announced.size >= MAX_ANNOUNCED_TESTS) this.announced.clear();
      this.announced.set(mention.name, mention.details);
    }
  }

  private begin(line: Line): void {
    const { signature, body, role } = line;
    const groups = signature?.pattern.exec(body.slice(0, SIGNATURE_CHARS))?.groups ?? {};
    const { name, message, file = signature?.inFile && this.file } = groups;
    if (role === 'file') {
      this.file = file;
      if (!signature?.partial) return;
    }
    if (signature?.closesPackage) {
      const explained = this.packageNamedAFailure;
      this.packageNamedAFailure = false;
      if (explained) return;
    } else if (ENDS_A_MENTION.includes(role)) this.packageNamedAFailure = true;

    const earlier = role === 'test' ? (this.announced.get(name ?? '') ?? []) : [];
    const details = message ? [message] : [...earlier];
    this.open = {
      line,
      file,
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
    if (!detail || line.index - mention.line.index > reach) {
      this.close();
      return false;
    }
    if (line.role === 'test' || line.role === 'advice') {
      this.inMessage = false;
      return false;
    }
    if (isTest && !mention.outage && isReportedOutage(line)) mention.outage = line.body;

    this.inMessage &&= continuesMessage(mention.line, line);
    const explains = detail === 'below' ? this.inMessage : detail.test(line.body);
    if (explains && mention.details.length < MAX_DETAILS) mention.details.push(line.body);
    if (explains) mention.lastIndex = line.index;
    return explains;
  }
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
  return REMOTE_ADDRESS.test(text) && isOutage(text) && !/\b(?:assert|expect|mock)/i.test(text);
}

/** Quoted source and logged warnings may name an outage that never failed the test. */
function isReportedOutage({ role, body }: Line): boolean {
  return (
    (role === 'error' || role === 'assertion') && !body.startsWith('>') && isRemoteOutage(body)
  );
}
