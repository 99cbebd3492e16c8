import { posix } from 'node:path';
import { isPair, isScalar, parseAllDocuments, visit } from 'yaml';
import { isLockfile } from '../../text/diff/file-kind.js';
import type { Quoted, Sides } from '../violation.js';

/** One value of a configuration file, whatever its format. A list has one for each entry. */
export interface Setting extends Quoted {
  /** The sections and keys that lead to it, outermost first. */
  readonly keys: readonly string[];
  readonly value: string;
}

/** Both sides of the configuration files that a patch changes. */
export type SettingSides = Sides<readonly Setting[]>;

type Found = (keys: readonly string[], value: string, offset: number) => void;
type Reader = (text: string, found: Found) => void;

/** Bounds the work on a file that opens more than it closes. */
const MAX_DEPTH = 30;
const MAX_QUOTE = 200;
const DATA_FOLDER = /(?:^|\/)(?:_*fixtures?_*|test-?data|__snapshots__|node_modules|vendor)\//i;

const STRING = /"""[^]*?"""|'{3}[^]*?'{3}|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|`[^`]*`?/;
/** What follows a name: `a: 1`, `a = 1`, `a += 1`, `a 'b'`, `a(1)` or `a { … }`. */
const AFTER_NAME = /^[ \t]*(?:\+?=|:|<<|[({]|[ \t](?:["'\d]|true|false))/;

const READERS: readonly (readonly [RegExp, Reader])[] = [
  [/\.ya?ml$/, readYaml],
  [/\.(?:xml|props|targets|[cf]sproj|vbproj|runsettings|ruleset)(?:\.dist)?$/, readXml],
  [/\.(?:ini|cfg|properties)$|^\.?(?:flake8|pylintrc|coveragerc|editorconfig)$/, readIni],
  [/\.(?:mk|sh|bash|ps1|bat|cmd)$|^(?:(?:gnu)?makefile|justfile)$/, readScript],
  [/^\.\w+ignore$/, readList('ignore')],
  [/^(?:\.rspec|mocha\.opts|maven\.config)$/, readList('addopts')],
  [/\.toml$|^(?:rakefile|\.simplecov|conftest\.py|noxfile\.py)$/, readBrackets('#')],
  [
    /\.(?:json[c5]?|gradle|kts)$|^\.[\w.-]*rc(?:\.[cm]?js)?$|\.conf(?:ig)?(?:\.\w+)?\.[cm]?[jt]s$|^(?:gulp|grunt)file\./,
    readBrackets('//'),
  ],
];

function readerOf(path: string): Reader | undefined {
  const name = posix.basename(path).toLowerCase();
  return READERS.find(([pattern]) => pattern.test(name))?.[1];
}

export function isConfigFile(path: string): boolean {
  return readerOf(path) !== undefined && !isLockfile(path) && !DATA_FOLDER.test(path);
}

export function readSettings(path: string, text: string): Setting[] {
  const settings: Setting[] = [];
  // A file such as `.eslintrc` contains either JSON or YAML.
  const isYaml = /\.\w*(?<!coverage|pylint)rc$/.test(path) && /^[\w-]+:/m.test(text);
  (isYaml ? readYaml : readerOf(path))?.(text, (keys, value, offset) => {
    const above = text.slice(Math.max(0, offset - MAX_QUOTE), offset).split('\n');
    const [rest = ''] = text.slice(offset, offset + MAX_QUOTE).split('\n', 1);
    settings.push({
      path,
      keys,
      value: value.trim(),
      quote: `${above.at(-1) ?? ''}${rest}`.trim(),
    });
  });
  return settings;
}

function readYaml(text: string, found: Found): void {
  for (const document of parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false })) {
    visit(document, {
      Scalar(role, { source = '', range }, parents) {
        if (role === 'key') return;
        const keys = parents.flatMap((one) =>
          isPair(one) && isScalar(one.key) ? String(one.key.value) : [],
        );
        found(keys, source, range?.[0] ?? 0);
      },
    });
  }
}

function readXml(text: string, found: Found): void {
  const open: string[][] = [];
  const pieces = /<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)([^<>]*)>?([^<]*)/g;
  for (const { 1: closes, 2: name, 3: rest = '', 4: body = '', index } of text.matchAll(pieces)) {
    if (closes) open.pop();
    if (closes || !name) continue;
    const keys = [...open.slice(-MAX_DEPTH).flat(), name];
    for (const [, key = '', , value = ''] of rest.matchAll(/\s([\w:]+)=(["'])(.*?)\2/g)) {
      found([...keys, key], value, index);
    }
    if (rest.endsWith('/')) continue;
    if (body.trim()) found(keys, body, index);
    // Maven names a plugin beside its settings, not above them.
    if (name === 'artifactId') open.at(-1)?.splice(1, 1, body.trim());
    open.push([name]);
  }
}

/** Lines without comments. A line that ends in a backslash is joined to the next line. */
function linesOf(text: string): { line: string; offset: number }[] {
  return Array.from(text.matchAll(/(?:\\\r?\n|.)+/g), ({ 0: line, index }) => ({
    line: line.replace(/\\\r?\n/g, ' ').replace(/(?:^|\s)#.*|^\s*;.*/, ''),
    offset: index,
  })).filter(({ line }) => line.trim());
}

function readIni(text: string, found: Found): void {
  let [section, key] = ['', ''];
  for (const { line, offset } of linesOf(text)) {
    const heading = /^\[(.*)\]/.exec(line)?.[1];
    const [assignment = '', name] = /^([\w.-]+)\s*[=:]/.exec(line) ?? [];
    section = heading ?? section;
    key = name ?? key;
    const value = line.slice(assignment.length);
    if (heading === undefined && value.trim()) found([section, key], value, offset);
  }
}

function readScript(text: string, found: Found): void {
  let target = '';
  for (const { line, offset } of linesOf(text)) {
    const [heading, name, needs = ''] = /^([\w./%-]+) *:(?!=)(.*)/.exec(line) ?? [];
    target = name ?? target;
    // Make also runs a target's prerequisites.
    const commands = heading ? (needs.match(/\S+/g) ?? []).map((one) => `make ${one}`) : [line];
    if (target === '.PHONY' && heading) continue;
    for (const command of commands) found(['script', target], command, offset);
  }
}

function readList(key: string): Reader {
  return (text, found) => {
    for (const { line, offset } of linesOf(text)) found([key], line, offset);
  };
}

/** JSON, TOML, Gradle and the objects of a script all nest values in brackets, after a name. */
function readBrackets(comment: '#' | '//'): Reader {
  const skipped = comment === '#' ? /#.*/ : /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/;
  const heading = /^\[\[?([\w."' -]+)\]\]?(?=[ \t]*(?:#|$))/;
  const tokens = new RegExp(
    `${skipped.source}|${heading.source}|(${STRING.source})|([\\w$@.-]+)|([[\\]{}()\\n])`,
    'gm',
  );
  return (text, found) => {
    const open: string[][] = [];
    let section: string[] = [];
    let key: string[] = [];
    let awaitsValue = false;
    for (const match of text.matchAll(tokens)) {
      const { 0: token, 1: title, 2: string, 3: word, 4: bracket, index } = match;
      const next = text.slice(index + token.length, index + token.length + 40);
      const value = word ?? string?.replace(/^(["'`])(?:\1\1)?|(["'`])(?:\2\2)?$/g, '');
      if (title) section = title.split('.');
      if (value !== undefined) {
        const isName = AFTER_NAME.test(next);
        const names = word?.split('.') ?? [value];
        if (isName) key = awaitsValue ? [...key.slice(-MAX_DEPTH), ...names] : names;
        else {
          const keys = [...section, ...open.slice(-MAX_DEPTH).flat(), ...key];
          // Gradle sets a property with `name.set(value)`.
          found(
            keys.filter((one) => !/^(?:set|add|addAll|listOf|setOf)$/.test(one)),
            value.replace(/\\(["\\])/g, '$1'),
            index,
          );
        }
        awaitsValue = isName;
      } else if (bracket && !(bracket === '\n' && awaitsValue)) {
        if ('[{('.includes(bracket)) open.push(key);
        const closed = ']})'.includes(bracket) ? open.pop() : undefined;
        // In `withType(Test) { … }`, the block belongs to the call.
        key = bracket === ')' && /^ *\{/.test(next) ? (closed ?? []) : [];
        awaitsValue = false;
      }
    }
  };
}
