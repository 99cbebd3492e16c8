import { type Actor, answersTo } from '../../model/actor.js';
import type { Command } from '../../model/command.js';
import type { Consent, Origin } from '../../model/decision.js';
import type { Verdict } from '../../model/gate.js';
import type { Settings } from '../../model/settings.js';
import type { AuthorisedCommand, RuleContext, Sources } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { about, waiting } from '../core/verdicts.js';
import { isForkCodeAllowed } from '../strangers/forks.js';

/** These get a reply, and ask for nothing else. */
const ONLY_ANSWERED: readonly Command['verb'][] = ['help', 'mistyped', 'unreadable'];

export function asksForWork(command: AuthorisedCommand): boolean {
  return !ONLY_ANSWERED.includes(command.verb);
}

type Known = Sources & Pick<RuleContext, 'commands' | 'record'>;

export function consentOf(known: Known): Consent {
  return { ...workAllowed(known), forkCode: isForkCodeAllowed(known) };
}

/** All work is allowed on a PR that is selected or that a person names. A command allows only its own. */
function workAllowed({
  snapshot,
  settings,
  commands,
  record,
  origin: given = { by: 'person' },
}: Known): Omit<Consent, 'forkCode'> {
  if (isSelected(snapshot.pr, settings)) return { work: 'all', merge: true, withdrawnAt: 0 };
  // The repair job names the PR to wake the advance, which is nobody's consent.
  // An advance that died has left its job off the record.
  const mayHaveJob =
    record.jobs.length > 0 ||
    (snapshot.pr.fork ? settings.forks === 'approved' : settings['repair-job'] === 'separate');
  const isWoken = given.by === 'person' && given.viaWorkflow === true && mayHaveJob;
  const origin: Origin = isWoken ? { by: 'input', dispatched: false } : given;
  const withdrawnAt =
    snapshot.events.findLast(
      (event) => event.kind === 'unlabelled' && selectsLabel(settings, event.label),
    )?.at ?? 0;
  if (origin.by === 'person' && (origin.at ?? Infinity) > withdrawnAt) {
    return { work: 'all', merge: true, withdrawnAt };
  }
  // A sweep never lists a PR that had no label or command, so the workflow must have named this one.
  if (origin.by === 'input' && withdrawnAt === 0 && commands.length === 0) {
    return { work: 'all', merge: origin.dispatched, withdrawnAt };
  }
  const commanded = commands.some(
    (command) => asksForWork(command) && command.comment.at > withdrawnAt,
  );
  return { work: commanded ? 'commands' : 'none', merge: false, withdrawnAt };
}

export function isAllowed(
  { consent }: RuleContext,
  { commandedAt = 0 }: { commandedAt?: number },
): boolean {
  return consent.work === 'all' || commandedAt > consent.withdrawnAt;
}

export function leftAlone(reason: string): Verdict {
  return waiting('maintainers', `${reason} That is left alone, since the PR is not selected.`);
}

/** Turns work that nobody has allowed into a wait. */
export function withinConsent(ctx: RuleContext, verdict: Verdict): Verdict {
  const works = verdict.verdict === 'actionable' && (verdict.effects.length > 0 || verdict.repair);
  return works && !isAllowed(ctx, verdict)
    ? { ...about(verdict), ...leftAlone(verdict.reason) }
    : verdict;
}

/** An unselected PR is advanced only while a command still awaits its reply or its work. */
export function hasCommandInHand({
  commands,
  ownComments,
  record: { look: last },
  consent,
}: RuleContext): boolean {
  const answered = ownCommentsOf({ ownComments }, 'answer').map(({ marker }) => marker.comment);
  const isNew = (command: AuthorisedCommand) =>
    command.comment.at > (last?.lastCommandAt ?? 0) &&
    (asksForWork(command)
      ? command.comment.at > consent.withdrawnAt
      : !answered.includes(command.comment.id));
  if (commands.some(isNew)) return true;
  if (!last || last.selected || !commands.some(asksForWork)) return false;
  return last.standing.status === 'pending' && last.lookAgainAt !== null;
}

export function isSelected(
  pr: { readonly author: Actor; readonly labels: readonly string[] },
  settings: Settings,
): boolean {
  return (
    settings.select.includes('all') ||
    selected(settings, 'author').some((login) => answersTo(pr.author, login)) ||
    pr.labels.some((label) => selectsLabel(settings, label))
  );
}

export function selectsLabel(settings: Settings, label: string): boolean {
  return selectingLabels(settings).some((name) => name.toLowerCase() === label.toLowerCase());
}

function selected({ select }: Settings, kind: 'author' | 'label'): string[] {
  return select
    .filter((selector) => selector.startsWith(`${kind}:`))
    .map((selector) => selector.slice(kind.length + 1).trim());
}

export function selectingLabels(settings: Settings): string[] {
  return selected(settings, 'label');
}

/** The label to give a PR so that it is tended. Null if `select` names none. */
export function firstLabel(settings: Settings): string | null {
  return selectingLabels(settings)[0] ?? null;
}
