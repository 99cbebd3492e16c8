import { posix } from 'node:path';
import { type Actor, COMMITTER } from '../model/actor.js';
import type { Proof } from '../model/proof.js';
import { isModelsWork, type Item, type Tool, type Trailer } from '../model/repair.js';
import { MERGE_SUBJECT, printTrailer, tagOf } from '../posts/trailer.js';
import { redactAll, type Secret } from '../text/secrets.js';
import { count, defuse, listOf, oneLine, place, sentence } from '../text/words.js';
import { bullets, paragraphs } from './markdown.js';

const MAX_SUBJECT = 72;

export interface Fix {
  readonly item: Item;
  readonly tool: Tool;
  /** The changed files that make this fix. A reply names the first. */
  readonly paths: readonly string[];
  /** What was done, in words that have been checked. */
  readonly note: string;
  /** New files of the agent that are not in the commit. */
  readonly leftOut?: readonly string[];
  readonly suggester?: Actor;
  readonly proof?: Proof;
  /** The jobs and commands that pass with it. */
  readonly passed?: readonly string[];
  /** A program made it, though it stands in the agent's turn. */
  readonly isRegenerated?: boolean;
}

/** The message quotes no reviewer and no log. */
export function commitMessage(
  fixes: readonly Fix[],
  {
    signOff,
    secrets,
    isHeld = false,
    mergesBase = false,
    type = 'fix',
  }: {
    signOff: boolean;
    secrets: readonly Secret[];
    isHeld?: boolean;
    mergesBase?: boolean;
    type?: string;
  },
): string {
  const byModel = fixes.some(({ tool, suggester, isRegenerated }) =>
    isModelsWork(tool) ? !isRegenerated : suggester?.bot,
  );
  const trailers = [
    // A held patch is only ever pushed once a writer has accepted it.
    printTrailer(isHeld ? 'person' : byModel ? 'model' : 'tool', fixes.map(trailerOf)),
    ...new Set(fixes.flatMap(({ suggester }) => (suggester ? coAuthor(suggester) : []))),
    ...(signOff ? [`Signed-off-by: ${COMMITTER.name} <${COMMITTER.email}>`] : []),
  ];
  const shown = redactAll(fixes, secrets);
  // A line that starts with a dash cannot pass for a trailer.
  const body = bullets([...new Set(shown.map(fixSummary))].map(inert));
  return `${paragraphs(inert(subject(shown, type)), mergesBase && fixes.some(({ item }) => item.kind === 'failure') && 'The base is merged in, since CI failed only together with it.', body, trailers.join('\n'))}\n`;
}

function trailerOf({ item: { id, kind, causes, path, askedAt }, paths: [first] }: Fix): Trailer {
  if (kind !== 'finding') return { causes };
  const file = first === undefined || first === path ? undefined : tagOf(first);
  return { causes, finding: tagOf(id), file, askedAt };
}

/** One line on what a fix was for, what it does and how that is known. */
export function fixSummary({ item, note, proof, passed = [], leftOut = [] }: Fix): string {
  const omitted =
    leftOut.length > 0 ? `Left out of the commit: ${listOf(leftOut.map(plain), 5)}.` : '';
  const about =
    item.check ??
    (item.kind === 'finding'
      ? `Review of ${place(item.path && plain(item.path), item.line)}`
      : item.kind);
  return [`${oneLine(about, 100)}:`, sentence(note), proofText(proof, passed).trim(), omitted]
    .filter(Boolean)
    .join(' ');
}

/** Logs and chat tools print a commit's message raw, so an odd name is left out. */
function plain(path: string): string {
  return /^[\p{L}\p{N} _$+./()[\]-]+$/u.test(path) ? path : 'a file';
}

function proofText(proof: Proof | undefined, passed: readonly string[]): string {
  const verified =
    passed.length > 0 ? `Verified by ${listOf(passed.map((name) => oneLine(name, 80)))}.` : '';
  if (proof?.outcome === 'proven') return `${asCode(proof.command)} failed before and passes now.`;
  return proof ? `The fix is not proven, since ${oneLine(proof.why, 300)}. ${verified}` : verified;
}

export function asCode(script: string): string {
  return `\`${oneLine(onOneLine(script).replaceAll('`', "'"), 200)}\``;
}

/** Joins a script's lines as a shell would read them. */
function onOneLine(script: string): string {
  return script
    .replaceAll('\\\n', ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => (/(?:\b(?:then|else|do)|[;&|{(])$/.test(line) ? line : `${line};`))
    .join(' ')
    .replace(/;$/, '');
}

function subject(all: readonly Fix[], type: string): string {
  if (all.some(({ item }) => item.kind === 'conflict')) return MERGE_SUBJECT;
  // Beside another fix, the formatter's is not worth naming.
  const fixes = all.filter(({ tool }) => tool !== 'fix-command');
  const lead =
    fixes.find(({ tool }) => isModelsWork(tool)) ?? fixes.find(({ tool }) => tool === 'replay');
  if (fixes.length === 0) return oneLine(`style: format ${filesOf(all)}`, MAX_SUBJECT);
  if (!lead) {
    const suggestions = count(fixes.length, 'review suggestion');
    return oneLine(`${type}: apply ${suggestions} to ${filesOf(fixes)}`, MAX_SUBJECT);
  }
  const notes = new Set(fixes.map(({ note }) => note));
  const [first = ''] = lead.note.split(/(?<!\b(?:e\.g|i\.e|vs))[.;] |\.$/);
  const more = notes.size > 1 ? `, and ${count(notes.size - 1, 'more change')}` : '';
  // Neither "Done" nor a count of changed lines says what the change does.
  const what =
    first.split(' ').length < 3 || /\(\+\d+ −\d+\)/.test(first)
      ? purposeOf(lead)
      : first.replace(/^[A-Z](?=[a-z]*\b)(?!\S*[./])/, (letter) => letter.toLowerCase());
  return `${type}: ${shortened(what, MAX_SUBJECT - type.length - 2 - more.length)}${more}`;
}

function purposeOf(fix: Fix): string {
  const { kind, check } = fix.item;
  if (kind === 'finding') return `address the review of ${filesOf([fix])}`;
  return check ? `make ${check} pass` : `meet the Manifest's gate in ${filesOf([fix])}`;
}

function filesOf(fixes: readonly Fix[]): string {
  const names = fixes.flatMap(({ paths }) => paths.map((path) => plain(posix.basename(path))));
  return listOf([...new Set(names)], 2);
}

/** A sentence that is too long loses its last clauses, which give reasons, before it is cut anywhere else. */
function shortened(text: string, length: number): string {
  if (text.length <= length) return text;
  const ends = [...text.matchAll(/, | (?:so|because|since|instead of|rather than|which) /g)];
  const clause = ends
    .map(({ index }) => text.slice(0, index))
    .findLast((start) => start.length <= length && start.split('`').length % 2 === 1);
  return oneLine(clause && clause.split(' ').length >= 3 ? clause : text, length);
}

/** Rewords what GitHub or a CI service would act on: a reference to an issue, a mention, an order to skip CI. */
function inert(text: string): string {
  return defuse(oneLine(text, 1000))
    .replace(/https?:\/\/\S+?\/(issue|pull)s?\/(?=\d)/gi, '$1 ')
    .replace(/ ?#(?=\d)| ?\bGH-(?=\d)/gi, ' no. ')
    .replace(/\[([^[\]]*(?:skip|\bno[ _-]?ci\b)[^[\]]*)\]/gi, '($1)')
    .replace(/\*\*\*(NO_CI)\*\*\*/g, '$1')
    .replace(/\b(skip-checks|[\w-]+-by|Babysit-\w+|BREAKING[ -]CHANGE|Release-As):/gi, '$1')
    .replace(/(?<!\w)@+(?=[\w-])/g, '');
}

function coAuthor({ login, bot, id }: Actor): string {
  const name = bot ? `${login}[bot]` : login;
  return `Co-authored-by: ${name} <${id === null ? '' : `${id}+`}${name}@users.noreply.github.com>`;
}
