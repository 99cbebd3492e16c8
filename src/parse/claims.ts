/** What a model's sentence says about the repository that can be looked up. */
export interface Claims {
  readonly files: readonly { path: string; line: number | null; certain: boolean }[];
  /** Lines that it names with no file. */
  readonly lines: readonly number[];
  readonly commits: readonly string[];
}

const SOURCE_ENDING = /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|cs|cpp|cc|swift|php|sh|md|ya?ml|toml)$/;
const FILE = /^(?:\.\/)?([\w@./-]*\.[A-Za-z]\w*)(?:(?::|#L)(\d+)(?:[-:–]L?\d+)?)?$/;
const COMMIT = /^(?=.*\d)(?=.*[a-f])[0-9a-f]{7,40}$/;

/** `certain` tells a path from a word that only looks like one, such as `console.log` or `Node.js`. */
export function claimsIn(text: string): Claims {
  const words = text
    .split(/[\s"'`“”‘’()[\]<>,;*]+/)
    .filter((word) => word.length < 300 && !word.includes('://'))
    .map((word) => word.replace(/[.:!?]+$/, ''));
  const files = words.flatMap((word) => {
    const [, path, line] = FILE.exec(word) ?? [];
    if (!path) return [];
    const certain =
      line !== undefined ||
      path.includes('/') ||
      (SOURCE_ENDING.test(path) && !/^[A-Z]\w*\.js$|^node\.js$/.test(path));
    return { path, line: line === undefined ? null : Number(line), certain };
  });
  const lines = [...text.matchAll(/\blines? (\d+)/gi)].map(([, line]) => Number(line));
  return { files, lines, commits: words.filter((word) => COMMIT.test(word)) };
}
