import type { Actor } from '../../model/actor.js';
import type { Gate } from '../../model/gate.js';
import type { PullRequest } from '../../model/snapshot.js';
import type { RuleContext } from '../core/context.js';
import { suggestionOf } from '../findings/conversation.js';
import { awaitsConsent, whyUnfixable } from '../repair/unfixable.js';

/** A bot or a deleted account does nothing about its PR, so its moves fall to the maintainers. */
export function authorsRole({ author }: PullRequest): 'author' | 'maintainers' {
  return isPerson(author) ? 'author' : 'maintainers';
}

export function isPerson({ bot, login }: Actor): boolean {
  return !bot && login !== 'ghost';
}

/** Asking would cost every advance a request. Unless it is known, only a fork's author is taken not to write. */
function authorMayCommand({ snapshot: { pr }, peek }: RuleContext): boolean {
  const args = { login: pr.author.login, text: pr.id };
  const known = peek({ kind: 'permission', args });
  return isPerson(pr.author) && (known ?? !pr.fork) === true;
}

/** Gives the move to someone who can make it, and offers only the commands that can work. */
export function addressed(ctx: RuleContext, gate: Gate): Gate {
  if (!('whoseMove' in gate)) return gate;
  const role = authorsRole(ctx.snapshot.pr);
  const moved = gate.whoseMove === 'author' ? { ...gate, whoseMove: role } : gate;
  if (moved.verdict !== 'needs-human') return moved;
  const { finding, question } = moved;
  const hasTool = !finding || ctx.settings.agent !== 'none' || suggestionOf(ctx, finding) !== null;
  const unfixable = moved.unfixable ?? whyUnfixable(ctx, { hasTool });
  const commit = awaitsConsent(ctx) ? ctx.snapshot.head.sha : undefined;
  const answers = question.answers.filter((verb) => verb !== 'fix' || !unfixable || commit);
  return {
    ...moved,
    question: { ...question, answers, commit, forMaintainers: !authorMayCommand(ctx) },
  };
}
