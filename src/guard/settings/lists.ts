import picomatch from 'picomatch';
import { surplus } from '../surplus.js';
import { type Violation, violationAt } from '../violation.js';
import type { Setting, SettingSides } from './read-settings.js';
import { configuresCheck, nameOf, plain } from './tools.js';

/** Lists of exceptions, wherever they are. */
const EXCEPTIONS = /^(?:allowfailures|nowarn|warningsnotaserrors|disableerrorcode|testcasefilter)$/;
/** Names that mean a list of exceptions only in the settings of a check. */
const EXCEPTIONS_IN_CHECK =
  /^(?:(?:extend|global|collect|test|perfile|extendperfile)?(?:ignore|exclude|exclusion)(?!stdout|eol|case|initial)\w*|(?:test|coverage|module)pathignorepatterns|omit|norecursedirs|disabled?(?:rules)?|skips?(?:dirs|files|list)?|grep(?:invert)?|testnamepattern|defaultfilter|includetestsmatching|includetags|addfilter|suppress)$/;
/** Leaving these out of a check hides nothing that a person wrote. */
const NOT_SOURCE =
  /^\W*(?:rootDir\W+)?(?:node_modules|dist|build|out|target|coverage|vendor|git|tox|venv|eggs|next|cache|__pycache__|false|configDefaults\.exclude)\W*$/;

const CHOOSES_TESTS =
  /^(?:testmatch|testregex|testpaths|pythonfiles|specpattern|testdir|testfiles)$/;
const CHOOSES_FILES = /^(?:includes?|roots|spec|collectcoveragefrom|source)$/;
const CHOOSES_RULES = /^(?:(?:extend)?select|enable|warningsaserrors)$/;
const TEST_FILE = /(?:^|\/)test_[^/]*\.py$|[._](?:test|spec)\.\w+$|Tests?\.(?:java|kt|cs)$/;

interface Entry extends Setting {
  readonly list: string;
}

export function newExceptions(settings: SettingSides): Violation[] {
  const idOf = ({ value }: Entry) => value.replace(/^[!./*]+|[/*]+$/g, '');
  const before = settings.before.flatMap(exceptionsOf);
  const after = settings.after.flatMap(exceptionsOf);
  const gone = surplus(before, after, idOf);
  const isNarrowed = (one: Entry) =>
    gone.some((old) => old.list === one.list && matcherOf(old)(idOf(one)));
  return surplus(after, before, idOf)
    .filter((one) => !isNarrowed(one))
    .map((one) => violationAt(one, `adds ${one.value} to ${one.list}`));
}

function exceptionsOf(setting: Setting): Entry[] {
  const { keys, value } = setting;
  const name = nameOf(setting);
  const inCheck = () => configuresCheck(setting);
  const isNegated = value.startsWith('!');
  const isChoice = CHOOSES_TESTS.test(name) || CHOOSES_FILES.test(name);
  const isExtra =
    (isChoice && isNegated) ||
    (name === 'filterwarnings' && /^(?:ignore|default|once)/.test(value)) ||
    (name === 'remove' && keys.at(-2) === 'Compile');
  const list =
    keys.find((key) => EXCEPTIONS.test(plain(key))) ??
    (isExtra ? keys.at(-1) : keys.find((key) => EXCEPTIONS_IN_CHECK.test(plain(key))));
  if (!list || (isNegated && !isChoice) || !(EXCEPTIONS.test(plain(list)) || inCheck())) return [];
  // A setting that is only on or off is not a list.
  if (/^(?:true|false)$/i.test(value)) return [];
  return (name === 'filterwarnings' ? [setting] : entriesOf(setting))
    .filter((entry) => !NOT_SOURCE.test(entry.value) && !entry.value.startsWith('$('))
    .map((entry) => ({ ...entry, list }));
}

/** INI and XML write a whole list as one value. */
function entriesOf(setting: Setting): Setting[] {
  if (/\.(?:json|toml|ya?ml|[cm]?[jt]s)$/.test(setting.path)) return [setting];
  const values = setting.value.match(/(?:\{[^{}]*\}|[^\s,;])+/g) ?? [];
  return values.map((value) => ({ ...setting, value }));
}

/** Finds the include lists that no longer cover a rule, or one of `files`. */
export async function narrowedChoices(
  settings: SettingSides,
  files: () => Promise<readonly string[]>,
): Promise<Violation[]> {
  const [before, after] = [settings.before.flatMap(choicesOf), settings.after.flatMap(choicesOf)];
  const idOf = ({ list, value }: Entry) => `${list} ${value}`;
  const violations: Violation[] = [];

  for (const old of surplus(before, after, idOf)) {
    const now = after.filter(({ list }) => list === old.list);
    if (old.list === 'rules') {
      const isKept = now.some(({ value }) => /^all$/i.test(value) || old.value.startsWith(value));
      if (!isKept) violations.push(violationAt(old, `no longer checks the rule ${old.value}`));
    } else if (now.length > 0) {
      const missed = (await files()).filter(matcherOf(old)).find(missedBy(now));
      if (missed) violations.push(violationAt(old, `no longer checks ${missed}`));
    }
  }
  // Without such a list, a runner finds every test of its language.
  for (const first of after.filter(({ list }) => !before.some((old) => old.list === list))) {
    const isAboutTests =
      CHOOSES_TESTS.test(first.list) || /^test$|surefire/m.test(first.keys.join('\n'));
    const existed = settings.before.some(({ path }) => path === first.path);
    if (!isAboutTests || !existed || first.keys.includes('coverage')) continue;
    const tests = (await files()).filter((path) => TEST_FILE.test(path));
    const extension = tests.find(matcherOf(first))?.split('.').at(-1) ?? '';
    const missed = tests
      .filter((path) => path.startsWith(folderOf(first)) && path.endsWith(extension))
      .find(missedBy(after.filter(({ list }) => list === first.list)));
    if (missed) violations.push(violationAt(first, `no longer checks ${missed}`));
  }
  return violations;
}

function choicesOf(setting: Setting): Entry[] {
  const name = nameOf(setting);
  const isRules = CHOOSES_RULES.test(name);
  if (!isRules && !CHOOSES_TESTS.test(name) && !CHOOSES_FILES.test(name)) return [];
  if (!configuresCheck(setting) || /^(?:!|true$|false$)/.test(setting.value)) return [];
  return entriesOf(setting).map((entry) => ({ ...entry, list: isRules ? 'rules' : name }));
}

function missedBy(entries: readonly Entry[]): (path: string) => boolean {
  const matchers = entries.map(matcherOf);
  return (path) => !matchers.some((matches) => matches(path));
}

function folderOf({ path }: Setting): string {
  return path.replace(/[^/]*$/, '');
}

/** A pattern counts at any depth, since each tool has its own idea of where it starts. */
function matcherOf({ list, value }: Entry): (path: string) => boolean {
  // A regular expression from a patch is never run, so it is read as a glob.
  const glob =
    list === 'testregex'
      ? `*${value
          .replace(/\.\*/g, '**')
          .replace(/[\\^$]|(?<=\w)\?/g, '')
          .replace(/\(/g, '@(')}`
      : value.replace(/^(?:<rootDir>|\.(?=\/|$))?\/?|\/$/g, '') || '**';
  if (glob.length > 200 || glob.split('*').length > 12) return () => false;
  const matches = picomatch([`**/${glob}`, `**/${glob}/**`], { dot: true });
  // `filter` and `find` pass an index too, which picomatch would take for an option.
  return (path) => matches(path);
}
