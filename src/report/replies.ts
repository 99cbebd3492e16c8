import { type Actor, nameOf } from '../model/actor.js';
import type { Finding } from '../model/finding.js';
import type { Question } from '../model/gate.js';
import type { Ending } from '../model/marker.js';
import type { AgentReview } from '../model/need.js';
import type { PullRequest } from '../model/snapshot.js';
import { withPlainTitle } from '../posts/bots/text/finding-words.js';
import { parseMarker, withMarker } from '../posts/marker.js';
import { clip, count, oneLine, place, short } from '../text/words.js';
import { answerList } from './commands.js';
import {
  bullets,
  fenced,
  inline,
  inlineNote,
  link,
  paragraphs,
  withoutMentions,
} from './markdown.js';

const MAX_MENTIONED = 5;

export interface Explanation {
  /** Where the fix is, as `path:line`. */
  readonly place?: string;
  readonly note?: string;
  readonly by?: string;
  /** The address of the reply that first gave this decision. */
  readonly earlier?: string;
}

export function endingReply(ending: Ending, finding: Finding, explanation: Explanation): string {
  const { author, path, line, text, thread } = finding;
  const about = `${inline(`${nameOf(author)} wrote${path ? ` on ${place(path, line)}` : ''}`)}:\n\n> ${inline(author.bot ? withPlainTitle(text) : text, 300)}`;
  const again = explanation.earlier && `This was ${link('decided before', explanation.earlier)}. `;
  const marker = { ...ending, detail: oneLine(ending.detail, 1000) };
  return withMarker(
    marker,
    paragraphs(!thread && about, `${again ?? ''}${outcomeOf(marker, explanation)}`),
  );
}

/** Several replies of `endingReply` as one comment. */
export function joinedReply(replies: readonly string[]): string {
  const [first, ...others] = replies.map(parseMarker).filter((marker) => marker?.kind === 'ending');
  const text = replies.map((reply) => reply.replace(/^.*\n/, '')).join('\n\n---\n\n');
  return first ? withMarker({ ...first, others }, text) : text;
}

function outcomeOf({ outcome, detail }: Ending, { place = '', note, by }: Explanation): string {
  switch (outcome) {
    case 'fixed':
      return `Fixed in ${short(detail)} at ${inline(place)}. ${inlineNote(note ?? '')}`.trim();
    case 'declined':
      return `Not changed: ${inlineNote(detail)}`;
    case 'answered':
      return inlineNote(detail);
    case 'already-fixed':
      return `This is already dealt with. ${inlineNote(detail)}`;
    case 'follow-up':
      return `Left for a follow-up, since it does not block this PR. ${inlineNote(detail)}`;
    case 'dropped':
      return `Dropped${by ? ` by ${inline(by)}` : ''}${detail ? `: ${inline(detail)}` : '.'}`;
    case 'planned':
      return `Planned as #${Number(detail)}.`;
  }
}

export function plannedIssue(
  pr: PullRequest,
  finding: Finding,
  note: string,
): { title: string; body: string } {
  const { id, author, path, line, text, url } = finding;
  const where = inline(`${nameOf(author)} raised this on ${place(path, line)}`);
  return {
    title: `Follow-up to PR ${pr.number}: ${withoutMentions(oneLine(text, 80))}`,
    body: withMarker(
      { kind: 'issue', pr: pr.number, finding: id },
      paragraphs(
        `${link(where, url)}, in #${pr.number}:`,
        fenced(withoutMentions(clip(text, 20_000))),
        inline(note),
      ),
    ),
  };
}

export function mentionComment(
  { person, mayAnswer }: { person: Actor; mayAnswer: boolean },
  gates: readonly { readonly reason: string; readonly question: Question }[],
  statusUrl: string | undefined,
): string {
  const distinct = [...new Map(gates.map((gate) => [gate.question.id, gate])).values()];
  const lines = distinct
    .slice(0, MAX_MENTIONED)
    .map(({ reason, question }) =>
      `${inline(reason, 500)} ${inlineNote(question.ask)} ${mayAnswer ? answerList({ ...question, forMaintainers: false }) : ''}`.trim(),
    );
  const causes = distinct.flatMap(({ question }) => question.cause ?? []);
  return withMarker(
    {
      kind: 'mention',
      questions: distinct.map(({ question }) => question.id),
      ...(causes.length > 0 && { causes }),
    },
    paragraphs(
      `@${person.login}, babysit-pr has ${count(distinct.length, 'question')} for you. The ${link('status comment', statusUrl)} has the details.`,
      bullets(lines),
      !mayAnswer && 'Commands need write access, so a maintainer can give those that it lists.',
    ),
  );
}

export function descriptionSection({ head, summary }: AgentReview): string {
  return paragraphs(
    '### How this PR meets its goal',
    inline(summary, 4000),
    `<sub>From the agent's review of ${short(head)}. babysit-pr rewrites this section.</sub>`,
  );
}
