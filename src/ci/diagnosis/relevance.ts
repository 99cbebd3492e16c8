import type { Line } from './line.js';
import type { Role } from './signatures.js';

/** A line's own score, and the share of a nearby failure's score that is added to it. */
const WORTH: Record<Role, { readonly own: number; readonly context: number }> = {
  test: { own: 100, context: 0.5 },
  diagnostic: { own: 100, context: 0.5 },
  tally: { own: 80, context: 0.5 },
  error: { own: 70, context: 1.2 },
  assertion: { own: 45, context: 1.3 },
  relay: { own: 45, context: 0.5 },
  suspect: { own: 24, context: 1.1 },
  file: { own: 6, context: 1.2 },
  frame: { own: 6, context: 1 },
  warning: { own: 4, context: 0.4 },
  source: { own: 1, context: 0.6 },
  plain: { own: 2, context: 0.8 },
  advice: { own: 0.5, context: 0.1 },
  progress: { own: 0.1, context: 0.04 },
};

const ANNOTATION_WORTH = 110;
const NEW_FILE_WORTH = { failure: 60, frame: 25 };
const FATAL_FACTOR = 2;
const PARTIAL_SHARE = 0.7;
const FILE_NAME = /(?<![\w.-])[\w.-]{1,80}\.[a-z]{1,6}(?=[:(" ]|$)/;
const LAST_LINE_WORTH = 90;
/** The distance in lines at which a neighbour's share has halved. */
const HALF_DISTANCE = { below: 6, above: 1.5, fromTheEnd: 12 };
const REACH_LINES = { below: 40, above: 6 };
const CONTEXT_SHARE = 0.6;
const ANCHORS: readonly Role[] = ['test', 'diagnostic', 'error', 'assertion', 'suspect', 'relay'];
export const LIBRARY_PATH =
  /node_modules|node:internal|(?:site|dist)-packages|\/lib\/python|\/rustc\/|\.cargo\/|\/gems\/|\/go\/(?:src|pkg)|\/src\/(?:runtime|testing)\/|^at (?:java|jdk|sun|org\.(?:junit|gradle|apache\.maven)|System|Microsoft)\b|^\d+: +(?:core|std|__)/;

/**
 * Scores each line by what it is, by the failures around it and by its nearness to the end.
 * Similar lines share one score, so that one flood cannot crowd out another failure.
 */
export function relevanceOf(lines: readonly Line[]): number[] {
  const shapes = lines.map(shapeOf);
  const own = ownWorth(lines, shapes);
  const borrowed = lines.map(() => 0);
  const lend = (from: number, worth: number, step: 1 | -1, reach: number, half: number): void => {
    for (let distance = 1; distance <= reach; distance++) {
      const at = from + step * distance;
      const line = lines[at];
      if (!line || Math.abs(line.index - (lines[from]?.index ?? line.index)) > reach) return;
      const share = (worth * half) / (half + distance - 1);
      borrowed[at] = Math.max(borrowed[at] ?? 0, share * WORTH[line.role].context);
    }
  };
  lines.forEach(({ role }, at) => {
    if (!ANCHORS.includes(role)) return;
    const worth = (own[at] ?? 0) * CONTEXT_SHARE;
    if (worth < 1) return;
    lend(at, worth, 1, REACH_LINES.below, HALF_DISTANCE.below);
    lend(at, worth, -1, REACH_LINES.above, HALF_DISTANCE.above);
  });
  const end = lines.findLastIndex(({ annotated }) => annotated) + 1 || lines.length;
  lend(end, LAST_LINE_WORTH, -1, end, HALF_DISTANCE.fromTheEnd);

  const scores = lines.map((line, at) => {
    const isLibraryFrame = line.role === 'frame' && LIBRARY_PATH.test(line.body);
    return (borrowed[at] ?? 0) * (isLibraryFrame ? 0.2 : 1);
  });
  const [sameText, sameShape] = [counter(), counter()];
  for (const at of bestFirst(scores.map((score, at) => score + (own[at] ?? 0)))) {
    const line = lines[at];
    if (!line) continue;
    const repeats = sameText(line.body);
    const context = (scores[at] ?? 0) / (1 + sameShape(shapes[at] ?? '') / 3);
    scores[at] = ((own[at] ?? 0) + context) / (1 + repeats * (line.role === 'assertion' ? 1 : 8));
  }
  return scores;
}

export function mostRelevant(lines: readonly Line[], count: number): Line[] {
  const candidates = nearFailures(lines);
  return bestFirst(relevanceOf(candidates))
    .slice(0, count)
    .flatMap((at) => candidates[at] ?? []);
}

/** Most of a huge log is far from any failure, and need not be scored. */
function nearFailures(lines: readonly Line[]): Line[] {
  const near = lines.map(() => false);
  lines.forEach(({ role }, at) => {
    if (WORTH[role].own < WORTH.suspect.own) return;
    near.fill(true, Math.max(0, at - REACH_LINES.above), at + REACH_LINES.below);
  });
  return lines.filter((_, at) => near[at]);
}

function ownWorth(lines: readonly Line[], shapes: readonly string[]): number[] {
  const [sameText, sameShape, sameSignature, sameFile] = [
    counter(),
    counter(),
    counter(),
    counter(),
  ];
  let files = 0;
  return lines.map((line, at) => {
    const full = line.annotated && line.role !== 'advice' ? ANNOTATION_WORTH : WORTH[line.role].own;
    if (sameText(line.body) > 0) return 0;
    const alike = sameShape(shapes[at] ?? '');
    const kindred = alike > 0 ? 0 : sameSignature(line.signature);
    const isNamed = line.role === 'test' || line.role === 'diagnostic';
    const urgency = isNamed && line.body.includes('fatal error') ? FATAL_FACTOR : 1;
    const worth = (full * urgency) / (1 + alike * (isNamed ? 0.7 : 1.5)) / (1 + kindred / 10);
    if (!isNamed && line.role !== 'frame') return worth;
    // A line that names another of the project's files is kept, even if it resembles other lines.
    const file = LIBRARY_PATH.test(line.body) ? undefined : FILE_NAME.exec(line.body)?.[0];
    if (!file || sameFile(file) > 0) return line.signature?.partial ? worth * PARTIAL_SHARE : worth;
    return Math.max(worth, NEW_FILE_WORTH[isNamed ? 'failure' : 'frame'] / (1 + files++ / 20));
  });
}

/** A line without its paths, numbers and quoted names. */
function shapeOf({ body, role }: Line): string {
  const words = body
    .slice(0, 200)
    .replace(/"[^"]*"|'[^']*'|`[^`]*`|\[[^[\]]*\]/g, '')
    .split(' ');
  const varies = role === 'test' ? /^\W*\d/ : /[/\\]|^\W*\d|\d\W*\d\W*[a-z]/;
  const shape = words.filter((word) => !varies.test(word)).join(' ');
  return shape.length < 4 ? body.replace(/\d+/g, '') : shape.replace(/(?<![A-Z\d])\d+/g, '');
}

function bestFirst(scores: readonly number[]): number[] {
  return [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
}

/** Returns a function that tells how often it has been given a key before. */
function counter(): (key: unknown) => number {
  const counts = new Map<unknown, number>();
  return (key) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count;
  };
}
