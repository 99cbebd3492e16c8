import type { FilePatch } from '../model/patch.js';
import { isCodeFile } from '../text/diff/file-kind.js';
import { surplus } from './surplus.js';
import { type Quoted, type Versions, type Violation, violationAt } from './violation.js';

/** Each pattern also matches the rule names, so that a widened suppression counts as a new one. */
const SUPPRESSIONS = [
  // JavaScript and TypeScript
  /(?:\/\/|\/\*|<!--) ?(?:eslint|oxlint|stylelint)-disable[\w-]*(?: (?!--)[\w@/-]+(?:,\s{0,2}[\w@/-]+){0,20})?/g,
  /\/\* ?eslint [\w@/-]+: ?["']?(?:off|0|warn)/g,
  /(?:\/\/\/?|\/\*\*?) ?(?:@ts-(?:ignore|expect-error|nocheck)|\$Flow(?:FixMe|Ignore)|tslint:disable)/g,
  /(?:\/\/|\/\*|#|<!--) ?(?:biome|deno-lint|prettier)-ignore[\w-]*/g,
  /(?:\/\/|\/\*) ?(?:istanbul|c8|v8|node:coverage) (?:ignore|disable)/g,
  // Python
  /# ?(?:(?:ruff|flake8): ?)?noqa(?:: ?[a-z]+\d+(?:[, ]{1,2}[a-z]+\d+){0,20})?/gi,
  /# ?(?:type|pyright|ty|pyrefly): ?ignore(?:\[[\w, -]{1,200}\])?/g,
  /# ?pylint: ?(?:skip-file|disable[\w-]* ?= ?[\w-]+(?:, ?[\w-]+){0,20})/g,
  /# ?(?:mypy: ?(?:ignore-errors|disable-error-code|allow-)|pyright: ?(?:basic|report\w+ ?= ?false))/g,
  /# ?(?:pragma:? ?no ?(?:cover|branch)|nosec\b|fmt: ?(?:off|skip)|isort: ?skip|pyre-(?:ignore|fixme))/g,
  /@(?:typing\.)?no_type_check\b/g,
  // Go
  /\/\/ ?(?:nolint(?::[\w-]+(?:, ?[\w-]+){0,20})?|lint:(?:file-)?ignore(?: \w+)?|revive:disable|#nosec)/g,
  // Rust
  /#!?\[(?:cfg_attr\([^\]]{0,100}?)?(?:allow|expect)\([^()]{0,2000}\)|#!?\[rustfmt::skip/g,
  // Java and Kotlin
  /@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\b(?: ?\([^()]{0,300}\))?/g,
  /\/\/ ?(?:NOPMD|NOSONAR|CHECKSTYLE[:.] ?OFF|spotless:off|noinspection)/gi,
  // Others
  /# ?(?:rubocop:(?:disable|todo)|standard:disable|shellcheck disable|pragma warning disable|yamllint disable)(?:[ =][\w/:]+(?:, ?[\w/]+){0,20})?/g,
  /\[(?:assembly: ?)?(?:[\w.]{1,60}\.)?(?:SuppressMessage\([^,()]{0,100},[^,()]{0,200}|ExcludeFromCodeCoverage)/g,
  /#nullable disable|\/\/ ?ReSharper disable(?: once)? \w+|# ?:nocov:|# ?typed: (?:ignore|false)/g,
  /(?:\/\/|#) ?nosemgrep/g,
];

const CLOSED_STRING = /"[^"\n]{0,300}"|'[^'\n]{0,300}'/g;
/** Only a string that contains a comment's opening can be mistaken for one. */
const OPENS_COMMENT = /^["'](?:\/\/|\/\*|#)/;

/** A line that may be one more rule in a suppression that spans several lines. */
const LIST_ENTRY = /^\s*["\w:@/-]+,?\s*(?:\/\/.*)?$/;
const HAS_LISTS = /\.(?:rs|java|kts?|[cm]?[jt]sx?)$/;

/** Splits a suppression into its directive and the rules that follow. */
const DIRECTIVE =
  /^(?:.*?(?:allow|expect)(?=\()|.*?(?:noqa|nolint|ignore|disable|todo|Suppress)[\w-]*|.*)/i;
const COVERS_FILE = /^#!|^@file:|nocheck|file-ignore|^(?:ruff|flake8):|lint-disable$/;
/** The parts of a directive that tell its variants apart. */
const VARIANT = /^#!?\[(?:cfg_attr.*,)?|file[:-]|^(?:ruff|flake8):|(?:-next)?-line$|(?<=@ts-).*/g;

interface Suppression extends Quoted {
  readonly name: string;
  readonly tool: string;
  /** Empty if it silences every rule. */
  readonly rule: string;
  readonly coversFile: boolean;
}

/** A suppression that only moved, or that replaces a wider one, is not new. */
export async function newSuppressions(
  patch: readonly FilePatch[],
  versions: Versions,
): Promise<Violation[]> {
  const [before, after]: [Suppression[][], Suppression[][]] = [[], []];
  for (const { path, added, removed } of patch.filter((file) => isCodeFile(file.path))) {
    const mayExtend = HAS_LISTS.test(path) && added.some(({ text }) => LIST_ENTRY.test(text));
    const read = async (side: 'before' | 'after', lines: FilePatch['added']) =>
      mayExtend ? await versions.read(side, path) : lines.map(({ text }) => text).join('\n');
    before.push(suppressionsIn(path, (await read('before', removed)) ?? ''));
    after.push(suppressionsIn(path, (await read('after', added)) ?? ''));
  }
  const idOf = ({ tool, rule, coversFile }: Suppression) => `${tool} ${rule} ${coversFile}`;
  const gone = surplus(before.flat(), after.flat(), idOf);
  const narrowed = new Map<Suppression, string>();
  return surplus(after.flat(), before.flat(), idOf)
    .filter((one) => {
      const wider = gone.find(
        (old) =>
          covers(old, one) && (old.coversFile || (narrowed.get(old) ?? one.quote) === one.quote),
      );
      if (wider) narrowed.set(wider, one.quote);
      return !wider;
    })
    .map((one) => violationAt(one, `adds a suppression (${one.name})`));
}

function covers(old: Suppression, now: Suppression): boolean {
  return (
    old.path === now.path &&
    old.tool === now.tool &&
    now.rule.startsWith(old.rule) &&
    (old.coversFile || !now.coversFile)
  );
}

function suppressionsIn(path: string, source: string): Suppression[] {
  const text = source
    .replace(/[^\S\n]+/g, ' ')
    .replace(CLOSED_STRING, (literal) => (OPENS_COMMENT.test(literal) ? '""' : literal));
  return SUPPRESSIONS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap((match) => {
    const name = nameOf(match[0]);
    const directive = DIRECTIVE.exec(name)?.[0] ?? name;
    const rules = name
      .slice(directive.length)
      .replace(/(?:reason|justification)=".*?"|value=/gi, '')
      .match(/\w[\w@/:.-]*/g);
    const start = text.lastIndexOf('\n', match.index) + 1;
    const [line = ''] = text.slice(start, start + 300).split('\n', 1);
    return (rules ?? ['']).map((rule) => ({
      path,
      name,
      rule,
      quote: line.trim(),
      tool: directive
        .replace(VARIANT, '')
        .replace(/^expect$/, 'allow')
        .toLowerCase(),
      coversFile: COVERS_FILE.test(directive),
    }));
  });
}

/** Gives the same result however the code is spaced, wrapped or commented. */
function nameOf(directive: string): string {
  return directive
    .replace(/^(?:\/\/+|\/\*+|<!--|#(?![![]))/, '')
    .replace(/\/\/.*/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([,:=()]) ?/g, '$1')
    .replace(',)', ')')
    .trim();
}
