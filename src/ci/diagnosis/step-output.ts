import type { Failure } from '../../model/diagnosis.js';
import { FailureLedger, type NamedFailure } from './failure-ledger.js';
import { fingerprintOf, stableMessage, summarise } from './fingerprint.js';
import { isMeaningful, type Line } from './line.js';
import { type Mention, MentionReader } from './mentions.js';
import { mostRelevant } from './relevance.js';
import { tellingLine } from './telling-line.js';

/** What the runner prints before a step's output. */
export interface Header {
  readonly title: Line;
  /** The composite action whose first step this is. */
  readonly action?: Line;
  readonly script: Line[];
  /** The `shell`, `with` and `env` blocks. */
  readonly settings: string[];
}

const MAX_LINES = 20_000;
const MAX_CHARS = 3_000_000;
const KEPT_LINES = 1000;
const CLOSING_LINES = 200;
const FINGERPRINT_LINES = 12;
const BARE_PATH = /^(?:(?:[-*MADR]|\?\?|modified:|deleted:) +)?[\w@./\\-]+\.[a-z]\w*$/;
const MAX_EXPLANATIONS = 5000;

/** The output of one step, reduced as it is read to what a diagnosis may need. */
export class StepOutput {
  lines: Line[] = [];
  /** The runner reported an error in this step. */
  hasError = false;
  private chars = 0;
  private readonly named = new FailureLedger();
  /** Errors since the last failed test was reported. Earlier ones are the tests' own output. */
  private errors = new FailureLedger();
  private readonly annotations = new FailureLedger();
  private readonly explanations = new Set<string>();
  private testFailed = false;
  private lastReported = -1;
  private readonly mentions = new MentionReader(this.record.bind(this), (name) => {
    this.named.closePackage(name);
  });

  constructor(readonly header?: Header) {}

  read(line: Line): void {
    this.mentions.read(line);
    if (line.role === 'tally' && this.testFailed) this.errors = new FailureLedger();
    this.hasError ||= line.annotated;
    this.lines.push(line);
    this.chars += line.text.length;
    if (this.lines.length > MAX_LINES || this.chars > MAX_CHARS) this.shrink();
  }

  end(): void {
    this.mentions.close();
  }

  shrink(): void {
    const kept = new Set([
      ...mostRelevant(this.lines, KEPT_LINES),
      ...this.lines.slice(-CLOSING_LINES),
    ]);
    this.lines = this.lines.filter((line) => kept.has(line));
    this.chars = 0;
  }

  /** The last lines, up to the runner's last error. */
  closingLines(): Line[] {
    const end = this.lines.findLastIndex(({ annotated }) => annotated) + 1 || this.lines.length;
    return this.lines.slice(Math.max(0, end - CLOSING_LINES), end);
  }

  /** Failed tests, and the errors of compilers and linters. */
  namedFailures(): NamedFailure[] {
    return this.named.list();
  }

  failures(): Failure[] {
    const named = this.namedFailures();
    const listed = [...named, ...this.errors.list(), ...this.annotations.list()];
    if (named.length > 0) return listed;
    // An error with more output after it may be harmless, so that output joins the fingerprint.
    const meaningful = this.closingLines().filter(isMeaningful);
    const closing = meaningful.slice(-FINGERPRINT_LINES);
    const files = filesAtFault(meaningful);
    const last = closing.at(-1);
    const endsInAnError = listed.length > 0 && (last?.index ?? 0) <= this.lastReported;
    if (!last || (endsInAnError && files.length === 0)) return listed;
    const evidence = new Set([...closing, ...files].map(({ body }) => stableMessage(body)));
    const fingerprint = fingerprintOf([...evidence].sort());
    const telling = tellingLine(this.lines) ?? last;
    return [...listed, { kind: 'closing', fingerprint, summary: summarise(telling.body) }];
  }

  private record(mention: Mention): void {
    const { line, details } = mention;
    if (line.role === 'error' && !details[0]?.startsWith('--> ')) {
      this.lastReported = Math.max(this.lastReported, mention.lastIndex);
      // Reporters repeat a test's message as an annotation.
      if (this.explanations.has(fingerprintOf([line.body]))) return;
      (line.annotated ? this.annotations : this.errors).add(mention);
      return;
    }
    this.named.add(mention);
    if (line.role === 'test') {
      this.testFailed = true;
      this.errors = new FailureLedger();
    }
    if (details[0] && this.explanations.size < MAX_EXPLANATIONS) {
      this.explanations.add(fingerprintOf([details[0]]));
    }
  }
}

/** A format check prints a diff or a list of files, and then the same error whatever they are. */
function filesAtFault(lines: readonly Line[]): Line[] {
  const diff = lines.findIndex(({ body }) => /^(?:diff -|@@ -\d)/.test(body));
  if (diff >= 0) return lines.slice(diff);
  const paths = lines.filter(({ body }) => BARE_PATH.test(body));
  return lines.slice(-FINGERPRINT_LINES).some((line) => paths.includes(line)) ? paths : [];
}
