import { hasTrait } from '../../model/effect.js';
import type { Gate } from '../../model/gate.js';
import type { Written } from '../../model/record.js';
import type { RuleContext } from './context.js';
import { matchesBranch } from './globs.js';
import { rightsOf } from './rights.js';
import { wasForcePushedSince, WITNESS_DELAY } from './witness.js';

const IN_A_FORK = 'the branch is in a fork';
export const KEPT_BY_BOT = 'the branch is kept by a dependency bot';

/** Why the head may get no fix; null if it may; undefined until that is known. */
export function whyHandsOff(ctx: RuleContext): string | null | undefined {
  const plain = whyPlainlyHandsOff(ctx);
  // A branch of this repository may have the same name as the fork's.
  if (plain || !rightsOf(ctx).trustsBranch) return plain;
  const isProtected = ctx.know('protected', { branch: ctx.snapshot.head.ref });
  return isProtected === undefined ? undefined : isProtected ? 'the branch is protected' : null;
}

/** The reasons that the snapshot shows without a further request. */
export function whyPlainlyHandsOff(ctx: RuleContext): string | null {
  const { head, repo } = ctx.snapshot;
  const { mayRunCode, trustsBranch } = rightsOf(ctx);
  if (!mayRunCode) return IN_A_FORK;
  if (!head.exists) return 'the branch was deleted';
  if (!trustsBranch) return null;
  if (head.ref === repo.defaultBranch) return 'the head is the default branch';
  return matchesBranch(ctx.settings['hands-off-branches'], head.ref)
    ? 'the branch is hands-off'
    : null;
}

/** Why the branch may be neither updated nor deleted. That is its owner's business, even where it may get a fix. */
export function whyLeftToOwner(ctx: RuleContext): string | null | undefined {
  const { trustsBranch, isDependencyPr } = rightsOf(ctx);
  if (!trustsBranch) return IN_A_FORK;
  return isDependencyPr ? KEPT_BY_BOT : whyHandsOff(ctx);
}

/** The earlier gate that blocks changes to the branch, or calls to a model, for now. */
export function blockerOf(
  ctx: Pick<RuleContext, 'earlier'>,
  what: 'branch' | 'model',
): Gate | undefined {
  return ctx.earlier.find(
    ({ blocks, verdict }) => verdict !== 'passed' && (blocks === what || blocks === 'branch'),
  );
}

/** Whether GitHub has accepted a new head from us that the snapshot does not show yet. */
export function isHeadLeaving(ctx: RuleContext): boolean {
  return headLeavingUntil(ctx) !== undefined;
}

/** Until when that head is waited for. A force-push since then means that it came, and was taken off. */
export function headLeavingUntil(ctx: RuleContext): number | undefined {
  const { record, snapshot } = ctx;
  const move = record.writes.findLast(
    (entry) =>
      hasTrait(entry, 'movesHead') && entry.outcome === 'done' && entry.head === snapshot.head.sha,
  );
  const until = move && move.at + WITNESS_DELAY;
  return move && until && snapshot.now < until && !wasForcePushedSince(ctx, move.at)
    ? until
    : undefined;
}

/** The writes that this run has made, or may have. */
export function writesOfThisRun(ctx: RuleContext): Written[] {
  return ctx.record.writes.filter(
    ({ outcome, run }) => run === ctx.run && (outcome === 'done' || outcome === 'unknown'),
  );
}

export function hasPushed(ctx: RuleContext): boolean {
  return writesOfThisRun(ctx).some(({ kind }) => kind === 'push');
}

export function isCloudAgentWorking(ctx: RuleContext): boolean {
  return blockerOf(ctx, 'branch')?.name === 'Cloud agent';
}
