import { REVIEW_BOTS } from '../posts/bots/bots.js';
import { change } from './branch/change.js';
import { conflicts } from './branch/conflicts.js';
import { dependsOn } from './branch/depends-on.js';
import { draft } from './branch/draft.js';
import { takenOff } from './branch/last-fix.js';
import { takeTurns } from './branch/take-turns.js';
import { upToDate } from './branch/up-to-date.js';
import { ci } from './ci/ci.js';
import { requiredChecks } from './ci/required-checks.js';
import { agentDraft, cloudAgent } from './cloud-agent/cloud-agent.js';
import { completeRead } from './core/complete-read.js';
import type { Rule } from './core/context.js';
import { findings, laggingReviews } from './findings/findings.js';
import { remarks } from './findings/remarks.js';
import { repairJob } from './job/repair-job.js';
import { agentReview } from './manifest/agent-review.js';
import { manifest } from './manifest/gates.js';
import { blocked, branchRules } from './merge/branch-rules.js';
import { hold } from './merge/hold.js';
import { mergeQueue } from './merge/merge-queue.js';
import { merge } from './merge/merge.js';
import { freshLook } from './merge/unseen-code.js';
import { reading } from './reading/reading.js';
import { brokenFixer } from './repair/why-blocked.js';
import { botGate } from './reviewers/bot-gate.js';
import { reviews } from './reviewers/people.js';

/** Each rule sees the gates of those before it, and effects are performed in this order. */
export const RULES: readonly Rule[] = [
  // Whether the branch may be touched at all.
  completeRead,
  draft,
  mergeQueue,
  cloudAgent,
  dependsOn,
  takeTurns,
  takenOff,
  repairJob,
  // What is wrong with the head.
  conflicts,
  change,
  ci,
  requiredChecks,
  findings,
  laggingReviews,
  manifest,
  agentReview,
  brokenFixer,

  // Who has yet to look at it.
  agentDraft,
  ...REVIEW_BOTS.map(botGate),
  freshLook,
  reviews,
  hold,
  reading,
  remarks,
  // What matters only when all else is done.
  branchRules,
  upToDate,
  blocked,
  merge,
];
