import { closest } from 'fastest-levenshtein';
import { type Command, ID_PATTERN } from '../model/command.js';
import { readMarkdown } from '../text/markdown/document.js';
import { plain, withoutInvisibles } from '../text/markdown/typography.js';
import { saysHold } from './hold.js';
import { isPraise } from './praise.js';

const VERBS = [
  'help',
  'fix',
  'plan',
  'drop',
  'accept',
  'merge',
  'amend',
  'retry',
  'pause',
  'resume',
];

/** Spelling alone would suggest the wrong verb for these words. */
const SYNONYMS = new Map([
  ['apply', 'fix'],
  ['defer', 'plan'],
  ['later', 'plan'],
  ['dismiss', 'drop'],
  ['ignore', 'drop'],
  ['skip', 'drop'],
  ['approve', 'accept'],
  ['land', 'merge'],
  ['rerun', 'retry'],
  ['stop', 'pause'],
  ['continue', 'resume'],
  ['start', 'resume'],
  ['unpause', 'resume'],
]);

const NAME = new RegExp(`^/ ?babysit(-pr|(?=(?:${VERBS.join('|')})\\b))?[:,.!?]? ?`, 'i');
/** A longer word or a path, such as `/babysitter` or `/babysit/notes.md`, is not a call. */
const CALL = new RegExp(`^/ ?babysit(?:-pr|${VERBS.join('|')})?(?:[:,]|[.!?]?(?: |$))`, 'i');
const LEADING_ID = /^\W{0,3}[fq]\p{Pd}[0-9a-f]{6}(?![\p{L}\d_-])[`*'"’”>\])]*/iu;
const SEPARATOR = /^[,.:;!]* ?(?:-+ |[–—] ?)?/;
const PARTS_OF_A_CALL =
  /\/ ?babysit\W+\w+|[`*'"‘“<[(]*\b[fq]\p{Pd}[0-9a-f]{6}\b[`*'"’”>\]):]*|\b(?:please|and|then)\b/giu;
const MAX_ECHO_CHARACTERS = 120;

const ID_LOOKALIKES = [
  /^[fq]-(?!strings?$)[0-9a-z-]*$/,
  /^[a-z]?[-_:]?(?=[a-f]*\d)[0-9a-f]{6}$/,
  /^[fq][_:][0-9a-f]{3,8}$/,
  /^id$/,
];

/** A second call on a line counts after a full stop, or with only ids and a joining word before it. */
const NEXT_CALL =
  /^(\/babysit \w+(?:(?:,? [fq]-[0-9a-f]{6})*| [^`"“]*?(?=[.;!] )))[ ,;.!&+]+(?:and )?(?:then )?(?=\/babysit )/i;
/** Code, quotations and HTML comments that are properly closed hide their text on purpose. */
const CLOSED_ASIDE =
  /^ {0,3}(`{3,}|~{3,})[^]*?\n {0,3}\1|<!--[^]*?-->|<(pre|code|blockquote)\b[^]*<\/\2>/gim;

export function mayContainCommand(text: string): boolean {
  return /\/\s*babysit/i.test(withoutInvisibles(text));
}

/** The `/babysit` lines of a comment. */
export function parseCommands(body: string): Command[] {
  return callsIn(body).flatMap(({ commands }) => commands);
}

/**
 * A writer's post without its commands. A line that says more than its command stays, since it may be an objection.
 * With `sinceMerge`, the text before a `/babysit merge` is left out too.
 */
export function withoutCommands(body: string, { sinceMerge = false } = {}): string {
  const lines = body.split(/\r\n?|\n/);
  for (const { commands, at, until } of callsIn(body)) {
    const verb = commands[0]?.verb;
    if (verb === 'mistyped' || verb === 'unreadable') continue;
    const end = verb === 'amend' ? until : at + 1;
    const text = lines.slice(at, end).join('\n');
    const more = withoutInvisibles(text).replace(PARTS_OF_A_CALL, ' ');
    const takesWords = ['amend', 'fix', 'plan', 'drop'].includes(verb ?? '');
    const saysMore = takesWords ? saysHold(text) : /\p{L}/u.test(more) && !isPraise(more);
    lines.fill('', sinceMerge && verb === 'merge' ? 0 : at, saysMore ? at : end);
  }
  return lines.join('\n').trim();
}

/** `at` is the index of a call's line, and `until` is the index of the next call's line. */
function callsIn(body: string): { commands: Command[]; at: number; until?: number }[] {
  if (!mayContainCommand(body)) return [];
  const raw = body.split(/\r\n?|\n/);
  const lines = readMarkdown(body)?.lines;
  if (!lines) return [{ commands: [{ verb: 'unreadable' }], at: 0 }];
  const open = raw
    .join('\n')
    .replace(CLOSED_ASIDE, (aside) => aside.replace(/.+/g, ''))
    .split('\n');
  const calls = raw.flatMap((text, at) => {
    const line = withoutInvisibles(lines[at]?.prose ?? '')
      .replace(/\s+/g, ' ')
      .trim();
    if (CALL.test(line)) return splitCalls(line).map((typed) => ({ typed, at, hidden: false }));
    // A pasted log can open a quotation, a fence or a tag by accident, and swallow what follows.
    return CALL.test(open[at] ?? '') ? { typed: text.trim(), at, hidden: true } : [];
  });
  return calls.map(({ typed, at, hidden }, index) => {
    const until = calls[index + 1]?.at;
    const commands = readCall(typed, raw.slice(at + 1, until));
    // A pause does no harm, so it is accepted even where it may not have been meant.
    const plainPause = raw[at - 1]?.trim() === '' && commands[0]?.verb === 'pause';
    return { at, until, commands: hidden && !plainPause ? [{ verb: 'unreadable' }] : commands };
  });
}

function splitCalls(line: string): string[] {
  const calls = [];
  let rest = line;
  for (let next = NEXT_CALL.exec(rest); next; next = NEXT_CALL.exec(rest)) {
    calls.push(next[1] ?? '');
    rest = rest.slice(next[0].length);
  }
  return [...calls, rest];
}

function readCall(typed: string, following: readonly string[]): Command[] {
  const [name = '', misnamed] = NAME.exec(typed) ?? [];
  const { word: verb, rest } = splitWord(typed.slice(name.length));
  const mistyped = (...words: string[]): Command[] => [
    {
      verb: 'mistyped',
      typed: typed.slice(0, MAX_ECHO_CHARACTERS),
      nearest: ['/babysit', ...words].join(' ').trim(),
    },
  ];
  if (misnamed !== undefined || !VERBS.includes(verb)) return mistyped(...nearestForm(verb, rest));

  switch (verb) {
    case 'retry':
    case 'pause':
    case 'resume':
    case 'help':
      return [{ verb }];
    case 'merge': {
      // "merge after the release" is a condition, which nothing here could check.
      const more = rest.replace(/\bplease\b[,.!]*/i, '').trim();
      return more === '' || isPraise(more) ? [{ verb }] : mistyped(verb);
    }
    case 'fix':
    case 'plan':
    case 'drop':
    case 'accept': {
      const { word, rest: text } = splitId(rest);
      if (looksMistyped(word)) return mistyped(...nearestForm(verb, rest));
      const targets = ID_PATTERN.test(word)
        ? targetsOf(verb, word, text)
        : [{ id: null, text: rest }];
      return targets.map((target) =>
        verb === 'accept' ? { verb, id: target.id } : { verb, ...target },
      );
    }
    default: {
      const text = [rest, ...following].join('\n').trim();
      return text ? [{ verb: 'amend', text }] : mistyped('amend', 'TEXT');
    }
  }
}

/** A reason may cite an id, so only `accept`, which takes no reason, may have words after several ids. */
function targetsOf(verb: string, id: string, text: string): { id: string | null; text: string }[] {
  const words = text
    .split(/[ ,]/)
    .map(bare)
    .filter((word) => word !== '' && word !== 'and');
  const end = words.findIndex((word) => !ID_PATTERN.test(word));
  if (end >= 0 && verb !== 'accept') return [{ id, text }];
  return [...new Set([id, ...(end < 0 ? words : words.slice(0, end))])].map((each) => ({
    id: each,
    text: '',
  }));
}

export function takesId(verb: string): boolean {
  return ['fix', 'plan', 'drop', 'accept'].includes(verb);
}

function looksMistyped(word: string): boolean {
  return !ID_PATTERN.test(word) && ID_LOOKALIKES.some((shape) => shape.test(word));
}

function nearestForm(typedVerb: string, rest: string): string[] {
  if (ID_PATTERN.test(typedVerb)) return [nearestVerb(splitWord(rest).word), typedVerb];
  const verb = nearestVerb(typedVerb);
  if (verb === 'amend') return [verb, 'TEXT'];
  const { word } = splitId(rest);
  if (!takesId(verb) || !(ID_PATTERN.test(word) || looksMistyped(word))) return [verb];
  const [, letter = verb === 'accept' ? 'q' : 'f', digits] =
    /^([fq])?[-_:]*([0-9a-f]{6})$/.exec(word) ?? [];
  return [verb, digits ? `${letter}-${digits}` : 'ID'];
}

function nearestVerb(word: string): string {
  if (word === '') return 'help';
  const nearest = closest(word.slice(0, MAX_ECHO_CHARACTERS), [...VERBS, ...SYNONYMS.keys()]);
  return SYNONYMS.get(nearest) ?? nearest;
}

/** A space in an id, as in `f 1a2b3c`, must not turn it into guidance. */
function splitId(text: string): { word: string; rest: string } {
  return splitWord(text.replace(/^([fq]) (?:- )?(?=[0-9a-f]{6}\b)/i, '$1_'));
}

function splitWord(text: string): { word: string; rest: string } {
  const [word = ''] = LEADING_ID.exec(text) ?? text.split(' ', 1);
  return { word: bare(word), rest: text.slice(word.length).replace(SEPARATOR, '') };
}

/** A word in lower case, without the quotes, brackets or punctuation around it. */
function bare(word: string): string {
  return /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(plain(word).toLowerCase())?.[0] ?? '';
}

const NAMES_COMMIT = /^`?([\da-f]{7,40})`?(?![\w-])[,.:;]? ?(.*)/is;

/** On a fork's PR, a SHA after `fix` says which code may run, and is no guidance for the agent. */
export function withNamedCommit(command: Command): Command {
  if (command.verb !== 'fix') return command;
  const [, commit, text = ''] = NAMES_COMMIT.exec(command.text) ?? [];
  return commit ? { ...command, commit: commit.toLowerCase(), text } : command;
}
