import type { Answer, Question } from '../model/gate.js';
import { takesId } from '../posts/command.js';
import { withMarker } from '../posts/marker.js';
import { inline, paragraphs, table } from './markdown.js';

/** Why a command gets a reply. */
export type ReplyReason =
  | { readonly kind: 'help' | 'unreadable' }
  | { readonly kind: 'mistyped'; readonly typed: string; readonly nearest: string }
  | { readonly kind: 'not-done'; readonly verb: string; readonly why: string }
  | { readonly kind: 'no-id'; readonly verb: Answer }
  | { readonly kind: 'unknown-id' | 'changed'; readonly id: string }
  | { readonly kind: 'wrong-answer'; readonly verb: Answer; readonly question: Question };

const COMMANDS = [
  ['fix [ID] [guidance]', 'Applies the suggestion, or sends it to the agent'],
  ['plan [ID]', 'Files an issue for the finding'],
  ['drop [ID] [reason]', 'Ends the finding with no change'],
  ['accept ID', "Takes a question's risk, for this head"],
  ['merge', 'Gives the go-ahead for this code and all that was said so far'],
  ['retry', 'Reruns failed jobs, and tries again what was refused'],
  ['amend TEXT', 'Changes the Manifest'],
  ['pause', 'Stops all work on this PR'],
  ['resume', 'Goes on, and renews the loop limits'],
  ['help', 'Shows this table'],
] as const;

export function commandsFor({ id, answers, commit }: Question): string[] {
  return answers.map(
    (verb) => `/babysit ${verb}${takesId(verb) ? ` ${(verb === 'fix' && commit) || id}` : ''}`,
  );
}

export function answerList(question: Question): string {
  const list = commandsFor(question)
    .map((command) => `\`${command}\``)
    .join(' · ');
  return question.forMaintainers ? `A maintainer can answer with ${list}` : list;
}

export function commandReply(
  comment: string,
  reasons: readonly ReplyReason[],
  { hasMerge = false } = {},
): string {
  const refusesMerge = reasons.some(
    (reason) => reason.kind === 'not-done' && reason.verb === 'merge',
  );
  const rows = COMMANDS.map(([usage, meaning]) => [`\`/babysit ${usage}\``, meaning]);
  // The author of a valid command needs no table of commands, which would only suggest the same
  // command again.
  const needsTable = reasons.some(({ kind }) => kind !== 'not-done');
  return withMarker(
    {
      kind: 'answer',
      comment,
      asksWhich: reasons.some(({ kind }) => kind === 'no-id'),
      mergeStands: (hasMerge && !refusesMerge) || undefined,
    },
    paragraphs(
      ...[...new Set(reasons.map(explain))].slice(0, 5),
      needsTable && table(['Command', 'What it does'], rows),
      needsTable &&
        "The status comment gives each ID. In a finding's own thread it can be left out.",
    ),
  );
}

function explain(reason: ReplyReason): string {
  switch (reason.kind) {
    case 'help':
      return '';
    case 'unreadable':
      return 'That comment is too large or odd to read: a quotation or code may hide a command in it, which was not carried out. The PR will not be merged past it. Please give the command in a comment of its own.';
    case 'not-done':
      return `\`${reason.verb}\` was not carried out. ${inline(reason.why)}`;
    case 'changed':
      return `${inline(reason.id)} is now about something newer than what it showed. Please look at the status comment, and accept it again if all is well.`;
    case 'mistyped':
      return `“${inline(reason.typed, 80)}” was not understood. Did you mean “${inline(reason.nearest)}”?`;
    case 'no-id':
      return `\`/babysit ${reason.verb}\` needs the ID of an open finding or question here, so nothing was done. A thread that was opened without write access has none.`;
    case 'unknown-id':
      return `Nothing that is open on this head has the ID ${inline(reason.id)}.`;
    case 'wrong-answer':
      return `\`${reason.verb}\` does not answer ${reason.question.id}. These do: ${answerList(reason.question)}`;
  }
}
