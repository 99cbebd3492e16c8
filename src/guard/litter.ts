import { posix } from 'node:path';

/** Folders that tools fill, wherever they are. */
const TOOL_FOLDER =
  /(?:^|\/)(?:node_modules|bower_components|\.pnpm-store|\.npm|\.yarn\/(?:cache|unplugged)|__pycache__|\.(?:pytest|mypy|ruff)_cache|\.hypothesis|\.tox|\.nox|\.?venv|\.eggs|[^/]+\.egg-info|htmlcov|\.ipynb_checkpoints|\.nyc_output|\.cache|\.parcel-cache|\.turbo|\.next|\.nuxt|\.svelte-kit|\.gradle|\.terraform|\.dart_tool|\.bundle|CMakeFiles|\.idea|\.vs|playwright-report)(?:\/|$)/;

/** These names mean build output, except under a source folder, where they may contain source. */
const OUTPUT_FOLDER = /(?:^|\/)(?:dist|build|_build|out|target|obj|coverage|test-results)\//;
const SOURCE_FOLDER =
  /(?:^|\/)(?:src|lib|app|internal|pkg|cmd|scripts|tools|docs?|tests?|__tests__|spec|fixtures|testdata)(?:\/|$)/;
/** No build writes these, so a `build/` or `coverage/` that gains one is a source folder. */
const HAND_WRITTEN = /^[^/]+\/[^/]+\.(?:py|go|rs|sh|(?<!\.d\.)ts)$/;

const LEFTOVER_FILE = [
  /\.(?:py[co]|class|o|tsbuildinfo|profraw|gcda|gcno|orig|rej|bak|sw[op]|tmp|pid)$|~$/,
  /(?:^|\/)(?:\.DS_Store|Thumbs\.db|\.eslintcache|\.stylelintcache|\.coverage(?:\.[^/]+)?|nohup\.out)$/,
  /(?:^|\/)(?:lcov\.info|coverage\.(?:xml|out)|junit\.xml|core\.\d+|\.#[^/]+|#[^/]+#)$/,
  /[._](?:BACKUP|BASE|LOCAL|REMOTE)[._]\d+(?:\.\w+)?$/,
];

/** Whether a new file is what a build, an editor or a merge left behind. */
export function isLitter(path: string): boolean {
  return isLeftover(path) || isBuildOutput(path);
}

/** Litter that no fix can need. */
export function isLeftover(path: string): boolean {
  if (TOOL_FOLDER.test(path) || LEFTOVER_FILE.some((pattern) => pattern.test(path))) return true;
  return path.endsWith('.log') && !SOURCE_FOLDER.test(path);
}

/** Whether a file lies where builds write. Some projects keep source there. */
export function isBuildOutput(path: string): boolean {
  const output = OUTPUT_FOLDER.exec(path);
  if (!output || SOURCE_FOLDER.test(path.slice(0, output.index))) return false;
  return !HAND_WRITTEN.test(path.slice(output.index).replace(/^\//, ''));
}

/** The lockfiles of package managers that do the same job. */
const RIVAL_LOCKFILES = [
  [
    'package-lock.json',
    'npm-shrinkwrap.json',
    'yarn.lock',
    'pnpm-lock.yaml',
    'bun.lock',
    'bun.lockb',
    'deno.lock',
  ],
  ['uv.lock', 'poetry.lock', 'Pipfile.lock', 'pdm.lock', 'pylock.toml'],
];

/**
 * Whether a new lockfile belongs to a different package manager than the lockfile in its folder or
 * in a folder above.
 */
export function isSecondLockfile(path: string, tracked: readonly string[]): boolean {
  const name = posix.basename(path);
  const rivals =
    RIVAL_LOCKFILES.find((names) => names.includes(name))?.filter((one) => one !== name) ?? [];
  return tracked.some(
    (other) =>
      rivals.includes(posix.basename(other)) && path.startsWith(other.replace(/[^/]*$/, '')),
  );
}
