import { posix } from 'node:path';
import type { FilePatch } from '../model/patch.js';
import { isConfigFile, readSettings, type Setting } from './settings/read-settings.js';
import { configuresCheck } from './settings/tools.js';
import { isTestCode, isTestFile, SNAPSHOT } from './tests/languages.js';
import type { Versions } from './violation.js';

const SUPPORT = [
  /^(?:support|helpers?)\//,
  /(?:^|\/)(?:[\w.-]*[._-])?_*(?:tests?|specs?|e2e|cypress|test-?(?:data|utils?|helpers?|suite|cases)|fixtures?|mocks?|snapshots?|goldens?|expected|cassettes)_*\//i,
  /(?:^|[/._-])(?:tests?|conftest|setupTests|test-?(?:utils?|helpers?)|fixtures?|mocks?|expected|baseline)(?:[._-][^/]*)?$/i,
  /(?:^|\/)(?:(?:jest|vitest|mocha)[._-]setup|setup[._-]?(?:jest|vitest))[^/]*$/i,
  SNAPSHOT,
];
const SOURCE_FOLDER = /^(?:src|lib|app)\//;
/** A script that another script starts may be the program under test. It counts as a check only with such a path. */
const TOOLING = /(?:^|\/)\.?(?:scripts?|ci|tools|hack|tasks)\/|check|lint|verify|validate/i;
const TASK_FILE = /^(?:package\.json|composer\.json|(?:gnu)?makefile|justfile|taskfile\.ya?ml)$/i;
const PROGRAM =
  /(?<=^|[;&|({]|\b(?:then|do|if|exec|source|run|(?:ba|z)?sh|node|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh)\s|!\s|\.\s)\s*(?:(?:-[\w=-]+|\w+=\S*)\s+)*["'@]?([\w./-]+)/gm;
const RUST_TESTS = /^#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{[^]*?^\}/gm;

/** A changed file that decides what a check accepts. */
export interface CheckingFile {
  readonly file: FilePatch;
  /** For source with tests inside it: the new source with the old tests. */
  readonly withOldTests?: string;
}

/**
 * The files of a patch that are tests, their helpers and data, a check's configuration, or scripts
 * that `command` runs. `data` are files that tests are known to read.
 */
export async function checkingSide(
  patch: readonly FilePatch[],
  versions: Versions,
  { command, data }: { command: string; data: readonly string[] },
): Promise<CheckingFile[]> {
  const scripts = await scriptsRunBy(command, versions, patch);
  const found: CheckingFile[] = [];
  for (const file of patch) {
    const { path } = file;
    if (
      isTestCode(path) ||
      isTestFile(path) ||
      SUPPORT.some((one) => one.test(path)) ||
      scripts.has(path) ||
      data.includes(path) ||
      (file.change === 'added' && redirects(path, command))
    ) {
      found.push({ file });
    } else if (isConfigFile(path) || path.endsWith('.rs')) {
      const before = (await versions.read('before', path)) ?? '';
      const after = (await versions.read('after', path)) ?? '';
      const [oldTests, newTests] = [before, after].map((text) =>
        text.match(RUST_TESTS)?.join('\n'),
      );
      if (oldTests !== undefined && oldTests !== newTests) {
        found.push({ file, withOldTests: `${after.replace(RUST_TESTS, '')}\n${oldTests}\n` });
      } else if (checksIn(path, before) !== checksIn(path, after)) found.push({ file });
    }
  }
  return found;
}

/** A new file can take the place of a module that the command runs, or take a folder out of a Go module. */
function redirects(path: string, command: string): boolean {
  const [top = ''] = path.replace(/\.\w+$/, '').split('/', 1);
  return command.includes(`-m ${top}`) || top === 'sitecustomize' || path.endsWith('/go.mod');
}

/** A manifest also lists dependencies, which a right fix may have to change. */
function checksIn(path: string, text: string): string {
  // A configuration that is a program can change in ways that its values do not show.
  if (configuresCheck({ path, keys: [], value: '', quote: '' }) && !path.endsWith('.rs')) {
    return text;
  }
  const settings = readSettings(path, text).filter((one) => configuresCheck(one) || isTask(one));
  return JSON.stringify(settings.map(({ keys, value }) => [keys, value]));
}

function isTask({ path, keys }: Setting): boolean {
  return TASK_FILE.test(posix.basename(path)) && /^(?:scripts?|tasks)$/.test(keys[0] ?? '');
}

async function scriptsRunBy(
  command: string,
  versions: Versions,
  patch: readonly FilePatch[],
): Promise<Set<string>> {
  const paths = (await versions.paths()).filter((path) => !SOURCE_FOLDER.test(path));
  const programsIn = (text: string) => {
    const names = Array.from(text.matchAll(PROGRAM), ([, name = '']) => posix.normalize(name));
    // A step may run in a folder of its own.
    return paths.filter((path) =>
      names.some((name) => path === name || (name.includes('.') && path.endsWith(`/${name}`))),
    );
  };
  // A path can be built in too many ways to follow, so a tool counts wherever it is named.
  const toolsIn = (text: string) => {
    const words = new Set(text.split(/[^\w.-]+/));
    const asModule = (path: string) => path.replace(/\.py$/, '').replaceAll('/', '.');
    return paths.filter(
      (path) =>
        TOOLING.test(path) &&
        path.includes('.') &&
        (words.has(posix.basename(path)) || words.has(asModule(path))),
    );
  };
  const isInReach = (taskFile: string) =>
    patch.some(({ path }) => path.startsWith(taskFile.replace(/[^/]*$/, '')));

  const found = new Set([...programsIn(command), ...toolsIn(command)]);
  const addToolsIn = (text: string) => {
    for (const script of [...programsIn(text), ...toolsIn(text)]) {
      if (TOOLING.test(script)) found.add(script);
    }
  };
  for (const path of paths.filter((one) => TASK_FILE.test(posix.basename(one)) && isInReach(one))) {
    const tasks = readSettings(path, (await versions.read('before', path)) ?? '').filter(isTask);
    for (const { keys, value } of tasks) {
      const isCalled = command.split(/\s+/).includes(keys[1] ?? '');
      for (const script of isCalled ? programsIn(value) : []) found.add(script);
      addToolsIn(value);
    }
  }
  for (const path of found) addToolsIn((await versions.read('before', path)) ?? '');
  return found;
}
