import { isSameActor, nameOf } from '../../model/actor.js';
import { type Finding, isBotsAlone } from '../../model/finding.js';
import type { Verdict } from '../../model/gate.js';
import { parseSuggestion } from '../../posts/suggestion.js';
import type { RuleContext } from '../core/context.js';
import { groupedBy, oncePerObject } from '../core/once.js';
import { ask } from '../core/verdicts.js';
import { endingsOf } from './conversation.js';
import { end, questionAbout } from './endings.js';
import { makeSamePoint } from './same-point.js';

const resolvedByPath = oncePerObject(({ findings }: RuleContext) =>
  groupedBy(
    findings.filter(({ thread }) => thread?.resolved),
    ({ path }) => path,
  ),
);

/** A bot posts its point again after each push, also one that a person has turned down and resolved. */
export function keepTurnedDown(ctx: RuleContext, finding: Finding): Verdict | 'ended' | undefined {
  if (!isBotsAlone(finding)) return undefined;
  const isSame = (other: Finding) => other.id === finding.id || offerSameEdit(other, finding);
  const earlier = resolvedByPath(ctx)(finding.path).findLast(
    (other) =>
      other.at < finding.at &&
      isSameActor(other.author, finding.author) &&
      endingsOf(ctx, other).length === 0 &&
      (isSame(other) || (other.joinedBy !== undefined && makeSamePoint(other, finding))),
  );
  if (!earlier) return undefined;

  const { joinedBy, thread, url } = earlier;
  const isUnchanged = thread?.range !== null;
  // Its lines changed and nobody said a word, so someone tried to fix it and the bot is not content.
  if (!joinedBy && !isUnchanged) return undefined;
  if (joinedBy && isUnchanged && isSame(earlier)) {
    const explanation = { by: nameOf(joinedBy), earlier: url };
    return finding.thread
      ? end(ctx, finding, { outcome: 'dropped', detail: '' }, explanation)
      : 'ended';
  }
  const who = joinedBy ? `${nameOf(joinedBy)} has answered` : 'Someone has resolved';
  return ask(ctx, {
    ...questionAbout(finding, `${who} such a point before.`),
    ask: 'Should it be fixed after all, or dropped?',
    mention: false,
  });
}

function offerSameEdit(a: Finding, b: Finding): boolean {
  const [ours, theirs] = [a, b].map(
    ({ thread }) => thread && parseSuggestion(thread.comments[0].body)?.join('\n'),
  );
  return Boolean(ours) && ours === theirs && a.path === b.path;
}
