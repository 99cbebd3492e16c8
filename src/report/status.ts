import { nameOf } from '../model/actor.js';
import type { Decision } from '../model/decision.js';
import type { Cost } from '../model/entry.js';
import type { Finding } from '../model/finding.js';
import type { Gate, Question } from '../model/gate.js';
import type { Spending } from '../model/record.js';
import type { Status } from '../model/status.js';
import { clip, count, moment, oneLine, short } from '../text/words.js';
import { answerList, commandsFor } from './commands.js';
import {
  bullets,
  callsBot,
  fenced,
  folded,
  inline,
  inlineNote,
  link,
  paragraphs,
  table,
  withoutMentions,
} from './markdown.js';

const LIMITS = {
  rows: 30,
  questions: 12,
  evidence: 16_000,
  quotes: 16_000,
  visible: 40_000,
};

const HEADLINES: Record<Status, string> = {
  ready: '✅ Ready',
  pending: '⏳ Pending',
  'needs-human': '🙋 Needs a person',
  skipped: '⏸️ Not tended',
  merged: '🟣 Merged',
  closed: '⚪ Closed',
};
const VERDICTS: Record<Gate['verdict'], string> = {
  passed: '✅ passed',
  waiting: '⏳ waiting',
  actionable: '🔧 to do',
  unknown: '❔ not known yet',
  'needs-human': '🙋 needs a person',
};

export type GateWithQuestion = Gate & { readonly question: Question };

export function questionsOf(gates: readonly Gate[]): GateWithQuestion[] {
  const asking = gates.filter((gate): gate is GateWithQuestion => gate.verdict === 'needs-human');
  // One id can stand for two things, as when a job fails in two runs. An `accept` takes both, so both are shown.
  const keys = asking.map(({ question, reason }) => question.id + reason);
  return asking.filter((_, index) => keys.indexOf(keys[index] ?? '') === index);
}

/** Takes the place of the verdict when a run could not reach one. */
export function troubleMarkdown({
  status,
  reason,
  since,
}: {
  status: Status;
  reason: string;
  since: number;
}): string {
  const request =
    status === 'pending'
      ? 'The next run tries again.'
      : "Can a maintainer see to it? The workflow's log has the details.";
  return paragraphs(
    `### babysit-pr: ${HEADLINES[status]}`,
    inline(reason),
    `No run has reached a verdict since ${moment(since)}. ${request}`,
    '<sub>Comment <code>/babysit pause</code> to stop the tries.</sub>',
  );
}

/** It leaves out the current time, so that the comment only changes when the PR does. */
export function statusMarkdown(decision: Decision, { shadow = false } = {}): string {
  const render = (scale: number) => {
    const { standing, head, lookAgainAt } = decision.look;
    const { spending } = decision.record;
    const { done, lastFix } = decision;
    const round = decision.reviewRound > 0 ? ` · review round ${decision.reviewRound}` : '';
    const until =
      standing.status === 'pending' && lookAgainAt ? ` · waits until ${moment(lookAgainAt)}` : '';
    const { headline, gates } = withCausesOnce(standing.reason, decision.gates);
    return paragraphs(
      `### babysit-pr: ${HEADLINES[standing.status]}`,
      inline(headline),
      `**Whose move:** ${inline(standing.turn)} · head ${short(head)}${round}${until}`,
      gates.length > 0 && gateTable(gates, LIMITS.rows * scale),
      details(gates, scale),
      lastFix &&
        paragraphs(
          `**The last fix** is ${short(lastFix.commit)}:`,
          bullets(lastFix.lines.map((line) => inlineNote(line))),
        ),
      done.length > 0 &&
        folded(
          shadow ? 'What live mode would have done' : 'What was done',
          bullets(
            done.map(
              ({ at, summary, link: url }) =>
                `${moment(at)}: ${link(inlineNote(oneLine(summary, 120), 200), url)}`,
            ),
          ),
        ),
      `<sub>${spending.modelCalls > 0 ? `${spent(spending)} · ` : ''}Comment <code>/babysit help</code> for the commands.</sub>`,
    );
  };
  const whole = render(1);
  return whole.length <= LIMITS.visible ? whole : render(0.2);
}

const SEE_ABOVE = 'See above.';

/** A failure that leads the comment is told there in full, and not again. */
function withCausesOnce(
  reason: string,
  gates: readonly Gate[],
): { headline: string; gates: readonly Gate[] } {
  const lead = gates.find(
    (gate) => gate.concern === 'red-ci' && reason.startsWith(oneLine(gate.reason, 400)),
  );
  if (!lead) return { headline: reason, gates };
  return {
    headline: oneLine(lead.reason, 700) + reason.slice(oneLine(lead.reason, 400).length),
    gates: gates.map((gate) => (gate === lead ? { ...gate, reason: SEE_ABOVE } : gate)),
  };
}

/** The held patches, uncut, for a run's summary. */
export function evidenceInFull({ gates }: Decision): string[] {
  const asked = new Map(questionsOf(gates).map((gate) => [gate.question.id, gate]));
  return [...asked].flatMap(([id, { inFull, evidence = '' }]) =>
    inFull ? paragraphs(`#### The whole patch of ${id}`, fenced(evidence, 'diff')) : [],
  );
}

function gateTable(gates: readonly Gate[], most: number): string {
  const open = gates.filter(({ verdict }) => verdict !== 'passed');
  const shown =
    gates.length <= most
      ? gates
      : [...open, ...gates.filter((gate) => !open.includes(gate))].slice(0, most);
  const asked: Gate[] = questionsOf(gates).slice(0, (LIMITS.questions * most) / LIMITS.rows);
  const why = (gate: Gate) =>
    'question' in gate && gate.reason !== SEE_ABOVE && asked.includes(gate)
      ? `See ${gate.question.id} below.`
      : inline(gate.reason, 300);
  const rows = shown.map((gate) => [
    link(gate.name, gate.link),
    VERDICTS[gate.verdict],
    why(gate) + (gate.verdict === 'waiting' && gate.until ? ` Until ${moment(gate.until)}.` : ''),
  ]);
  const rest = gates.length - shown.length;
  return paragraphs(
    table(['Gate', 'Verdict', 'Why'], rows),
    rest > 0 && `${count(rest, 'more gate')} not shown.`,
  );
}

/** Each question, and each other gate that has something to show. */
function details(gates: readonly Gate[], scale: number): string {
  const questions = questionsOf(gates);
  const asked = questions.slice(0, LIMITS.questions * scale);
  const others = gates
    .filter((gate) => gate.evidence && gate.verdict !== 'needs-human')
    .slice(0, LIMITS.questions * scale);
  const share =
    (LIMITS.evidence * scale) /
    Math.max(1, [...asked, ...others].filter((gate) => gate.evidence).length);
  // Part of a patch is useless, and so is one whose calls to bots are broken up. It is shown whole or not at all.
  const offers =
    scale < 1 ? [] : asked.filter(({ patch }) => patch && !callsBot(patch)).slice(0, 2);
  const evidenceOf = (gate: Gate, label: string) =>
    gate.evidence && folded(label, fenced(withoutMentions(clip(gate.evidence, share))));
  return paragraphs(
    ...others.map((gate) =>
      paragraphs(`**${inline(gate.subject ?? gate.name, 100)}**`, evidenceOf(gate, 'Excerpt')),
    ),
    asked.length > 0 && '#### Questions',
    ...asked.map((gate) =>
      paragraphs(
        `**${gate.question.id}** ${gate.reason === SEE_ABOVE ? 'This is about the failure above.' : inline(gate.reason, 700)}`,
        gate.quotes && quoteList(gate.quotes, LIMITS.quotes * scale),
        evidenceOf(gate, gate.inFull ? 'The patch' : 'Details'),
        gate.inFull &&
          (gate.evidence ?? '').length > share &&
          `The patch is cut here. Read all of it in ${gate.inFull.url ? link("the run's summary", gate.inFull.url) : 'the output of `babysit-pr status`'} before you accept it.`,
        offers.includes(gate) &&
          folded('The last patch, for <code>git apply</code>', fenced(gate.patch ?? '', 'diff')),
        `${inlineNote(gate.question.ask)} ${answerList(gate.question)}`,
      ),
    ),
    questions.length > asked.length &&
      `${count(questions.length - asked.length, 'more question')} will follow these.`,
  );
}

/** The length limit is divided among the posts, so that a long exchange still shows every post. */
function quoteList(posts: readonly Finding[], room: number): string {
  const shown = posts.slice(0, room / 200);
  const length = Math.min(1000, room / shown.length - 130);
  const lines = shown.map(
    ({ id, author, url, text }) =>
      `${id}, ${link(inline(nameOf(author)), url)}: “${inline(text, length)}”`,
  );
  const rest = posts.length - shown.length;
  return bullets([...lines, ...(rest > 0 ? [`And ${count(rest, 'more post')}.`] : [])]);
}

function spent({
  modelCalls,
  tokens,
  dollars,
}: Pick<Spending, 'modelCalls' | 'tokens' | 'dollars'>): string {
  return `${count(modelCalls, 'model call')}, ${count(tokens, 'token')}${dollars > 0 ? `, $${dollars.toFixed(2)}` : ''}`;
}

export function costLine(cost: Cost): string {
  const seconds = (cost.milliseconds / 1000).toFixed(1);
  return `This run: ${count(cost.requests, 'request')}, ${count(cost.points, 'point')}, ${spent(cost)}, ${seconds} s.`;
}

/** The same gates for a log or a terminal. */
export function gateLines(gates: readonly Gate[]): string[] {
  const indent = (text: string) => text.replace(/^/gm, '      ');
  return gates.flatMap((gate) => [
    `${gate.verdict.padEnd(11)} ${gate.name}: ${gate.reason}`,
    ...(gate.evidence && gate.verdict !== 'passed' ? [indent(gate.evidence)] : []),
    ...(gate.quotes ?? []).map(({ id, author, text }) =>
      indent(`${id}, ${nameOf(author)}: ${oneLine(text, 300)}`),
    ),
    ...(gate.patch ? [indent(gate.patch)] : []),
    ...('question' in gate
      ? [indent(`${gate.question.ask} ${commandsFor(gate.question).join(' | ')}`)]
      : []),
  ]);
}
