import { CANCELLATION, LOST_RUNNER, TIME_LIMIT } from './causes.js';
import { fingerprintOf, stableMessage } from './fingerprint.js';
import { type Line, readLine } from './line.js';
import { type Header, StepOutput } from './step-output.js';

export interface Job {
  readonly name?: Line;
  /** The runner's operating system. Only hosted runners print it. */
  readonly system: string;
  /** The steps that failed, in order. */
  readonly failed: readonly StepOutput[];
  /** No step is marked as failed, so `failed` holds a guess. */
  readonly seemsPassed?: true;
  /**
   * The last steps before the failed ones. A failed step sometimes only reports an earlier step's
   * error.
   */
  readonly earlier: readonly StepOutput[];
  /** A step before the failure built or tested something. */
  readonly didWork: boolean;
  /** False in a run for a fork or for Dependabot, which gets none of the repository's secrets. */
  readonly hasSecrets: boolean;
}

const STEP_TITLE = '##[group]Run ';
const SETTINGS = /^(?:shell: |with:$|env:$)/;
const CLEANUP =
  /^(?:Post job cleanup\.|Cleaning up orphan processes|Stop and remove container: .*)$/;
const ERROR_WAS_ALLOWED = /^##\[end-action .*outcome=failure;conclusion=success/;
const PREPARATION = /^##\[group\]Run (?:echo |\S*(?:checkout|harden-runner)@)/;
const MAX_HEADER_LINES = 500;
const MAX_FAILED_STEPS = 20;
const EARLIER_STEPS = 3;

/** Equal for the same line in another run, whatever its times and counts. */
export function keyOfLine(text: string): string {
  return fingerprintOf([stableMessage(text)]);
}

/** Divides a job's log into steps, and keeps those that bear on its failure. */
export class JobReader {
  private count = 0;
  private name?: Line;
  private system?: string;
  private lastText = '';
  private step = new StepOutput();
  private title?: Line;
  private header?: Header;
  private inCleanup = false;
  private errorWasAllowed = false;
  private didWork = false;
  private hasSecrets = true;
  private readonly failed: StepOutput[] = [];
  private earlier: StepOutput[] = [];

  constructor(private readonly usual?: ReadonlySet<string>) {}

  read(text: string): void {
    const line = readLine(text, this.count++);
    if (this.lastText === '##[group]Operating System') this.system ??= text;
    this.lastText = text;
    if (/^Secret source: (?:None|Dependabot)$/.test(text)) this.hasSecrets = false;
    if (this.title) this.settleTitle(this.title, line);
    if (this.header && this.readHeader(this.header, line)) return;
    if (text.startsWith(STEP_TITLE)) this.title = line;
    else if (text.startsWith('Complete job name: ')) this.name ??= line;
    else if (CLEANUP.test(text)) {
      this.begin(new StepOutput());
      this.inCleanup = true;
    } else {
      this.errorWasAllowed ||= ERROR_WAS_ALLOWED.test(text);
      // A line such as "exit code 1" shows where the step failed, so it is kept even if green runs print it too.
      if (line.role === 'relay' || !this.usual?.has(keyOfLine(text))) this.step.read(line);
    }
  }

  end(): Job {
    if (this.title) this.step.read(this.title);
    this.finishStep('at-the-end');
    const { name, system = '', failed, earlier, didWork, hasSecrets } = this;
    const job = { name, system, failed, earlier, didWork, hasSecrets };
    if (failed.length > 0) return job;
    const suspect = earlier.findLast(({ hasError }) => hasError) ?? earlier.at(-1) ?? this.step;
    const others = earlier.filter((step) => step !== suspect);
    return { ...job, failed: [suspect], earlier: others, seemsPassed: true };
  }

  /** A script may open its own group named "Run tests". A real step title is followed by its command. */
  private settleTitle(title: Line, next: Line): void {
    this.title = undefined;
    const command = title.text.slice(STEP_TITLE.length).trim();
    const hasScript = next.text.trim() === command;
    if (!hasScript && !SETTINGS.test(next.text) && next.text !== '##[endgroup]') {
      this.step.read(title);
      return;
    }
    const silent = this.step.lines.length === 0 ? this.step.header : undefined;
    const action = silent?.script.length === 0 ? silent.title : undefined;
    this.header = { title, action, script: [], settings: [] };
    // A container hook announces itself between a step's header and its output.
    const isHook = silent && next.text.startsWith('shell: ');
    if (!isHook) this.begin(new StepOutput(this.header));
  }

  private readHeader({ script, settings }: Header, line: Line): boolean {
    if (line.text.startsWith('##[')) {
      this.header = undefined;
      return line.text === '##[endgroup]';
    }
    const inSettings = settings.length > 0 || SETTINGS.test(line.text);
    if (inSettings && settings.length < MAX_HEADER_LINES) settings.push(line.text);
    if (!inSettings && script.length < MAX_HEADER_LINES) script.push(line);
    return true;
  }

  private begin(step: StepOutput): void {
    this.finishStep('before-another');
    this.step = step;
    this.errorWasAllowed = false;
  }

  private finishStep(position: 'before-another' | 'at-the-end'): void {
    const { step } = this;
    step.end();
    const wentOn = this.errorWasAllowed || (position === 'before-another' && scriptSucceeded(step));
    if (step.hasError && !wentOn) {
      if (this.failed.length > 0) step.shrink();
      // The last step ended the job, so the one before it is dropped to make room.
      if (this.failed.length === MAX_FAILED_STEPS) this.failed.pop();
      this.failed.push(step);
    } else if (this.failed.length === 0 && !this.inCleanup && step.lines.length > 0) {
      this.earlier = [...this.earlier, step].slice(-EARLIER_STEPS);
      this.didWork ||= step.header !== undefined && !PREPARATION.test(step.header.title.text);
    }
  }
}

/** A script may annotate errors and still succeed. When it fails, the runner says so. */
function scriptSucceeded(step: StepOutput): boolean {
  const endsTheStep = ({ annotated, role, body }: Line): boolean =>
    annotated &&
    (role === 'relay' || [TIME_LIMIT, CANCELLATION, LOST_RUNNER].some((end) => end.test(body)));
  return step.hasError && Boolean(step.header?.script.length) && !step.lines.some(endsTheStep);
}
