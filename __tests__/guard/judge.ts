import { guardPatch } from '../../src/guard/guard.js';

export function linesOf(text) {
  return text ? text.split('\n').map((line, at) => ({ number: at + 1, text: line })) : [];
}

function without(text, other) {
  const rest = linesOf(other).map((line) => line.text);
  return linesOf(text).filter((line) => {
    const at = rest.indexOf(line.text);
    if (at >= 0) rest.splice(at, 1);
    return at < 0;
  });
}

/** The change from one set of files to another, as the guard takes it. */
export function changeOf(before, after) {
  const sides = { before, after };
  const patch: any = Object.keys({ ...before, ...after })
    .filter((path) => before[path] !== after[path])
    .map((path) => ({
      path,
      change: !(path in before) ? 'added' : path in after ? 'modified' : 'deleted',
      mode: '100644',
      binary: false,
      removed: without(before[path], after[path]),
      added: without(after[path], before[path]),
    }));
  const versions = {
    read: (side, path) => Promise.resolve(sides[side][path] ?? null),
    paths: () => Promise.resolve(Object.keys(before)),
  };
  return { patch, versions };
}

/** Judges such a change: `push`, or the verdict and its reasons. */
export async function judge(before, after, rules = {}) {
  const { patch, versions } = changeOf(before, after);
  const found = await guardPatch(patch, versions, { protectedPaths: [], secrets: [], ...rules });
  return found[0] ? `${found[0].verdict}: ${found.map(({ reason }) => reason).join('; ')}` : 'push';
}
