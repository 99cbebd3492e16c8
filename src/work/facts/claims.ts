import { saidOfFile, type Said } from './said-of-file.js';

export interface NamedFile {
  readonly path: string;
  readonly line: number | null;
  /** False for a word that only looks like a path, such as `console.log` or `Node.js`. */
  readonly certain: boolean;
  readonly said: Said;
}

/** The files, lines and commits that a model names, which can be checked against the repository. */
export interface Claims {
  readonly files: readonly NamedFile[];
  /** Line numbers that are named without a file. */
  readonly lines: readonly number[];
  readonly commits: readonly string[];
}

const FILE_ENDING =
  /\.([cm]?[jt]sx?|vue|py|go|rs|java|kt|rb|cs|cpp|cc|c|h|swift|php|sh|sql|md|txt|ya?ml|toml|json|xml|html|s?css|lock)$/;
/** These end like file names, but are products or calls such as `res.json`. */
const LOOKALIKE =
  /^([A-Z]\w*|node|next|nuxt|vue|three|d3|express|chart|moment|highlight)\.js$|^(res|result|response|resp|req|request|r|this|mutex|mu)\.\w+$|^\w\.\w$/;
const FILE = /^(?:\.\/)?([\w@$+.()[\]/-]*\.[A-Za-z]\w*)(?:(?::|#L)(\d+)(?:[-–]L?(\d+)|:\d+)?)?$/;
const LINES =
  /\b(?:lines? |L(?=\d\d))(\d+)(?: ?(?:[-–]|to|and|through) ?L?(\d+))?\b(?! ?(?:char|col|byte))/gi;
const NAMED_COMMIT = /\b(?:commits?|sha|revision) `?([0-9a-f]{7,40})\b/gi;
/** What comes before a path in an import or in a runner's log. */
const PATH_PREFIX = /^(?:\.\.?\/)+|^[@$]\w{0,3}\/|^\/.*?\/_*work\/([\w.-]+)\/\1\//;
const OTHER_HEX = /\b(?:checksum|digest|hash|id|key|colou?r|etag|pin(?:ned|s)?)\b[^.;]{0,40}$/i;
const BARE_COMMIT = /^(?!ed25519$)(?=.*\d)(?=.*[a-f])[0-9a-f]{7,40}$/i;

/** A path may hold brackets, as `app/(shop)/[id]/page.tsx` does. Any other bracket ends a word. */
const WORD =
  /(?:[^\s"'`“”‘’()[\]<>,;*—–]|–(?=L?\d)|\[{1,2}[\w.]{1,40}\]{1,2}(?=[/.]\S)|\([\w.-]{1,40}\)(?=\/))+/g;
const MAX_CONTEXT = 200;

export function claimsIn(text: string): Claims {
  const found = [...text.matchAll(WORD)]
    .filter(({ 0: word }) => word.length < 300 && !word.includes('://'))
    .map(({ 0: word, index }) => ({ word: word.replace(/[.:!?]+$/, ''), index }));
  const textBefore = (index: number) => text.slice(Math.max(0, index - MAX_CONTEXT), index);

  const files = found.flatMap(({ word, index }): NamedFile[] => {
    const [, path, first, last] = FILE.exec(word.replace(PATH_PREFIX, '')) ?? [];
    const end = index + word.length;
    // `result.json()` is a call, and `*.test.js` a pattern.
    if (
      !path ||
      text[end] === '(' ||
      /(?<!\*)\*$/.test(text.slice(Math.max(0, index - 2), index))
    ) {
      return [];
    }
    const line = last ?? first;
    const certain = isCertain(path, line !== undefined);
    const said = saidOfFile(textBefore(index), path, text.slice(end, end + MAX_CONTEXT));
    return [{ path, line: line === undefined ? null : Number(line), certain, said }];
  });
  const lines = [...text.matchAll(LINES)].map(([, first, last]) => Number(last ?? first));
  const named = [...text.matchAll(NAMED_COMMIT)].map(([, sha = '']) => sha);
  const bare = found.filter(
    ({ word, index }) => BARE_COMMIT.test(word) && !OTHER_HEX.test(textBefore(index)),
  );
  const commits = [...named, ...bare.map(({ word }) => word)];
  return { files, lines, commits: [...new Set(commits.map((sha) => sha.toLowerCase()))] };
}

/** `/api/data.json` is an address, and so is `example.com:8080`. */
function isCertain(path: string, hasLine: boolean): boolean {
  if (path.startsWith('/')) return false;
  if (hasLine) return FILE_ENDING.test(path) || path.includes('/');
  return FILE_ENDING.test(path) && !LOOKALIKE.test(path) && !/^\.\w+$/.test(path);
}
