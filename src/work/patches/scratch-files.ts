import { posix } from 'node:path';
import { isBuildOutput } from '../../guard/litter.js';
import { isTestFile } from '../../guard/tests/languages.js';
import type { FilePatch } from '../../model/patch.js';
import type { Item } from '../../model/repair.js';
import { proofOf } from '../replay/judges.js';
import { tryAgain } from '../replay/verify.js';
import type { Work } from '../work.js';

const SCRATCH =
  /(?:^|[/._-])(?:notes?|plan|todo|scratch|debug|tmp|temp|output|repro(?:duce)?|summary|analysis)(?:[._-][^/]*|\d*)$|\.(?:log|out|patch|diff)$|^(?:te?mp|scratch)\//i;

/**
 * Takes the agent's notes, captured output and debugging scripts out of its edits. A new file stays if the
 * request or another edit names it, or if a failed check only passes with it.
 */
export async function withoutScratch(
  work: Work,
  { from, tree }: { from: string; tree: string },
  listed: readonly string[],
  items: readonly Item[],
): Promise<{ tree: string; leftOut: string[] }> {
  const { checkout } = work;
  const patch = await checkout.patch(from, tree);
  const added = patch.filter(({ change, mode }) => change === 'added' && mode.startsWith('100'));
  if (added.length === 0) return { tree, leftOut: [] };
  const kinds = new Set((await checkout.paths(from)).map(kindOf));
  const fitsIn = (path: string) => path.includes('/') && kinds.has(kindOf(path));
  const isAmongTests = (path: string) => isTestFile(path) && path.includes('/');
  const isScratch = (path: string) =>
    (SCRATCH.test(path) || isBuildOutput(path)) &&
    !isAmongTests(path) &&
    !(listed.includes(path) && (fitsIn(path) || !SCRATCH.test(path)));
  const isUnclaimed = (path: string) =>
    listed.length > 0 && !listed.includes(path) && !fitsIn(path) && !isAmongTests(path);

  const doubted = new Set(added.filter(({ path }) => isScratch(path) || isUnclaimed(path)));
  const kept = new Set(patch.filter((file) => !doubted.has(file)));
  const keepNamedIn = (text: string, isNamed: (text: string, path: string) => boolean) => {
    for (const file of doubted) {
      if (isNamed(text, file.path) && doubted.delete(file)) kept.add(file);
    }
  };
  for (const { kind, detail } of items) {
    if (kind !== 'failure') {
      keepNamedIn(detail, (text, path) => text.includes(posix.basename(path)));
    }
  }
  for (const file of kept) keepNamedIn(textOf(file), refersTo);

  const all = [...doubted].map(({ path }) => path);
  if (all.length === 0) return { tree, leftOut: [] };
  const proofs = items.flatMap((item) => proofOf(work, item) ?? []);
  let best = { tree, leftOut: all, passes: -1 };
  for (const leftOut of [all, all.filter(isScratch), []]) {
    const lean = await checkout.graft(tree, from, leftOut);
    let passes = 0;
    for (const proof of proofs) passes += Number((await tryAgain(work, lean, proof)).passed);
    if (passes > best.passes) best = { tree: lean, leftOut, passes };
    if (passes === proofs.length) break;
  }
  return best;
}

function kindOf(path: string): string {
  return `${posix.dirname(path)}/*${posix.extname(path)}`;
}

function textOf({ added }: FilePatch): string {
  return added.map(({ text }) => text).join('\n');
}

/** An import mostly leaves out the extension, and may name a folder for its index. */
function refersTo(text: string, path: string): boolean {
  const { base, name, dir } = posix.parse(path);
  const module = /^(?:index|mod|__init__)$/.test(name) ? posix.basename(dir) : name;
  const imports = text
    .split('\n')
    .filter((line) => /\b(?:import|from|require\w*|use|mod|include|source)\b/.test(line));
  return text.includes(base) || imports.some((line) => line.split(/[^\w-]+/).includes(module));
}
