import { clip } from '../../text/words.js';
import type { Job } from './job-reader.js';
import type { Line } from './line.js';
import { relevanceOf } from './relevance.js';
import type { StepOutput } from './step-output.js';

const EXCERPT_BYTES = 8192;

const GAP = '…';
const GAP_BYTES = Buffer.byteLength(`${GAP}\n`);
const LINE_CHARS = { telling: 500, other: 240 };
/** A line of this size costs twice as much as an empty one. */
const DOUBLE_COST_BYTES = 250;
const ESSENTIAL = 1000;
const SCRIPT_WORTH = 60;
/** How much the lines of a step count, against those of the first failed step. */
const STEP_WEIGHT = { laterFailure: 0.6, earlier: 0.05 };
/** A line that scores less is left out, even where there is room for it. */
const MIN_WORTH = 0.3;

/** A step this short is shown whole, if it fits. */
const SHORT_STEP_LINES = 100;

interface Candidate {
  readonly index: number;
  readonly text: string;
  readonly worth: number;
  readonly passed: boolean;
}

/** The lines that are worth most for their size, in the order of the log. */
export function excerptOf({ name, failed, earlier }: Job, cause: string): string {
  // A log that was cut short does not show which step failed.
  const earlierWeight = failed.some(({ hasError }) => hasError)
    ? STEP_WEIGHT.earlier
    : STEP_WEIGHT.laterFailure;
  const candidates = [
    ...(name ? [candidate(name, ESSENTIAL)] : []),
    ...failed.flatMap((step, nth) => candidatesOf(step, nth ? STEP_WEIGHT.laterFailure : 1, cause)),
    ...earlier
      .filter((step) => earlierWeight > STEP_WEIGHT.earlier || !isRoutine(step))
      .flatMap((step) => candidatesOf(step, earlierWeight, '')),
  ].filter(({ worth }) => worth >= MIN_WORTH);

  const chosen = new Map<number, string>();
  let room = EXCERPT_BYTES;
  let isFull = false;
  // Lines of passed tests are added last, if there is room left.
  candidates.sort((a, b) => Number(a.passed) - Number(b.passed) || b.worth - a.worth);
  for (const { index, text, passed } of candidates) {
    if (passed && isFull) break;
    const neighbours = Number(chosen.has(index - 1)) + Number(chosen.has(index + 1));
    const cost = Buffer.byteLength(text) + 1 + GAP_BYTES * (1 - neighbours);
    isFull ||= cost > room;
    if (cost > room) continue;
    room -= cost;
    chosen.set(index, text);
  }
  return [...chosen]
    .sort(([a], [b]) => a - b)
    .flatMap(([index, text], nth) => (nth === 0 || chosen.has(index - 1) ? [text] : [GAP, text]))
    .join('\n');
}

/** The runner's setup and the checkout print the same lines in every log. */
function isRoutine({ header }: StepOutput): boolean {
  return (
    !header?.title.body.startsWith('Run ') || header.title.body.startsWith('Run actions/checkout@')
  );
}

function candidatesOf({ header, lines }: StepOutput, weight: number, cause: string): Candidate[] {
  const scores = relevanceOf(lines);
  const causeLine = lines.findLast(({ body }) => body === cause);
  const lastError = lines.findLast(({ annotated }) => annotated);
  const floor = lines.length <= SHORT_STEP_LINES ? MIN_WORTH * 3 : 0;
  const output = lines.map((line, at) => {
    const isEssential = weight > STEP_WEIGHT.earlier && (line === causeLine || line === lastError);
    return candidate(line, weight * (isEssential ? ESSENTIAL : Math.max(scores[at] ?? 0, floor)));
  });
  if (!header) return output;
  // The title repeats the script's first line.
  const script = header.script
    .slice(1)
    .map((line, nth) => candidate(line, (weight * SCRIPT_WORTH) / (1 + nth / 3)));
  return [candidate(header.title, weight * weight * ESSENTIAL), ...script, ...output];
}

function candidate({ index, text, role, signature }: Line, worth: number): Candidate {
  const isTelling = ['test', 'diagnostic', 'error', 'assertion', 'suspect', 'relay'].includes(role);
  const shown = clip(text, (isTelling ? LINE_CHARS.telling : LINE_CHARS.other) + GAP.length);
  const passed =
    worth < ESSENTIAL && Boolean(signature?.passed ?? signature?.announces) && role === 'progress';
  return { index, passed, text: shown, worth: worth / (1 + shown.length / DOUBLE_COST_BYTES) };
}
