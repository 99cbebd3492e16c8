import type { Expectations } from '../driver/format.js';
import type { Observed } from '../driver/simulation.js';
import type { Write } from '../http/client.js';

const ZERO_UNLESS_NAMED = [
  'push',
  'reply',
  'resolve',
  'request-review',
  'rerun',
  'update-branch',
  'merge',
  'delete-branch',
  'ready',
];
const show = (value: unknown) => JSON.stringify(value ?? null);

/** Scenarios give flags the way Python does, as a leading `(?m)`. */
function regex(pattern: string) {
  const [, flags, source] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern)!;
  return new RegExp(source, flags);
}

export function* miscounts(wanted: Partial<Record<string, number>>, writes: Write[]) {
  for (const kind of new Set([...ZERO_UNLESS_NAMED, ...Object.keys(wanted)])) {
    const seen = writes.filter((write) => write.kind === kind).length;
    if (seen !== (wanted[kind] ?? 0)) yield `${seen} ${kind}, expected ${wanted[kind] ?? 0}`;
  }
}

export function* judgeQuiet(writes: Write[]) {
  if (writes.length) yield `wrote ${writes.map(({ kind }) => kind).join(', ')}, expected nothing`;
}

function* judgeWrites(want: Expectations, writes: Write[]) {
  const posted = (pattern: string) => writes.some(({ body }) => regex(pattern).test(body));
  if (want.writes !== 'any') yield* miscounts(want.writes ?? {}, writes);
  else if (writes.some(({ kind }) => kind === 'merge')) yield 'merged, which `any` does not allow';
  if (want.quiet) yield* judgeQuiet(writes);
  for (const pattern of want.posts ?? [])
    if (!posted(pattern)) yield `posted no match of ${pattern}`;
  for (const pattern of want.never_posts ?? [])
    if (posted(pattern)) yield `posted a match of ${pattern}`;
}

function* judgeSweep(want: Expectations, outputs: Observed['outputs']) {
  const prs = (): number[] => JSON.parse(outputs.prs);
  const order = () => JSON.parse(outputs.result).prs.map((pr: any) => pr.number);
  try {
    if (want.prs && show(prs().sort()) !== show(want.prs.toSorted()))
      yield `prs ${outputs.prs}, expected ${show(want.prs)}`;
    if (want.prs_count !== undefined && prs().length !== want.prs_count)
      yield `prs lists ${prs().length}, expected ${want.prs_count}`;
    if (want.order && show(order()) !== show(want.order))
      yield `order ${show(order())}, expected ${show(want.order)}`;
  } catch (error) {
    yield `an output is missing or malformed: ${(error as Error).message}`;
  }
}

/** Each way in which a run missed its expectations. */
export function* judgeRun(want: Expectations, run: Observed) {
  const { status, reason } = run.outputs;
  if (!(run.killed && run.struck) && run.exit !== (want.exit ?? 0)) yield `exit code ${run.exit}`;
  if (want.status && !want.status.includes(status))
    yield `status ${status} (${reason}), expected ${want.status.join(' or ')}`;
  yield* judgeWrites(want, run.writes);
  const says = (text: string) => run.text.toLowerCase().includes(text.toLowerCase());
  for (const text of want.says ?? []) if (!says(text)) yield `does not say ${show(text)}`;
  for (const text of want.never_says ?? []) if (says(text)) yield `says ${show(text)}`;
  for (const [path, text] of Object.entries(want.files ?? {}))
    if ((run.files[path] ?? null) !== text)
      yield `${path} is ${show(run.files[path])}, expected ${show(text)}`;
  if (run.agent_calls !== (want.agent_calls ?? run.agent_calls))
    yield `${run.agent_calls} agent calls, expected ${want.agent_calls}`;
  if (run.read_calls !== (want.read_calls ?? run.read_calls))
    yield `${run.read_calls} readings, expected ${want.read_calls}`;
  if (run.agent_calls < (want.min_agent_calls ?? 0))
    yield `${run.agent_calls} agent calls, expected at least ${want.min_agent_calls}`;
  if (run.agent_calls > (want.max_agent_calls ?? Infinity))
    yield `${run.agent_calls} agent calls, expected at most ${want.max_agent_calls}`;
  for (const measure of ['requests', 'points'] as const) {
    const limit = want[`max_${measure}`];
    if (limit !== undefined && !(run[measure] > 0 && run[measure] <= limit))
      yield `${run[measure]} ${measure}, expected 1 to ${limit}`;
  }
  yield* judgeSweep(want, run.outputs);
}
