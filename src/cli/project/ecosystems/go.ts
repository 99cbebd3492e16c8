import { posix } from 'node:path';
import picomatch from 'picomatch';
import { wordsOf } from '../../../ci/shell.js';
import { given, type Detect, type Role } from '../ecosystem.js';
import type { Folder } from '../files.js';
import { languageStep } from '../toolchain.js';

const ROLES: Readonly<Record<string, Role>> = { test: 'test', vet: 'check' };
const SPECIAL_RUN = /^-(fuzz|bench|c$|exec)|integration|e2e/;
const EMBEDS = /(?<=^\/\/go:embed ).*/gm;

export const go: Detect = (folder) => {
  if (!folder.has('go.mod')) return null;
  const source = folder.path('go.mod');
  return {
    name: 'Go',
    action: /^actions\/setup-go@/,
    provides: () => false,
    read([program, verb = '', ...rest]) {
      const role = program === 'go' ? ROLES[verb] : undefined;
      const isSpecial = rest.some((word) => SPECIAL_RUN.test(word));
      return role && !isSpecial ? { role, name: verb } : null;
    },
    toolchain: (jobs) => [
      languageStep(folder, jobs, {
        name: 'Go',
        uses: 'actions/setup-go',
        inputs: ['go-version', 'go-version-file'],
        files: ['go.mod'],
        otherwise: { value: 'stable', source },
        more: { cache: false },
      }),
    ],
    hasItsAssets: () => hasWhatItEmbeds(folder),
    setup: given(source, 'go mod download'),
    fix: given(source, 'gofmt -w .'),
    checks: [],
    tests: given(source, 'go test ./...'),
  };
};

/** Projects commit a placeholder for a built page, so that Go compiles without the build. */
function hasWhatItEmbeds(folder: Folder): boolean {
  const patterns = folder
    .find(/\.go$/)
    .flatMap((file) =>
      (folder.read(file).match(EMBEDS) ?? [])
        .flatMap(wordsOf)
        .map((pattern) => posix.join(posix.dirname(file), pattern.replace(/^all:/, ''))),
    );
  const exists = (pattern: string) =>
    folder.find(picomatch.makeRe(`${pattern}{,/**}`, { dot: true })).length > 0;
  return patterns.length > 0 && patterns.every(exists);
}
