import type { Actor } from '../../model/actor.js';
import type { Write } from '../../model/effect.js';
import type { BotName } from '../../model/gate.js';
import type { COMMENTED_BOT_IDS, Settings } from '../../model/settings.js';
import type { Comment, Run } from '../../model/snapshot.js';
import type { BotPost, Statement } from '../../model/statement.js';
import type { Format } from './text/format.js';

type Policy = 'auto' | 'required' | 'off';

/** All that is particular to one review bot. Each is a file in `bots/`. */
export interface ReviewBot {
  /** Its name in the settings. It begins the topics of its questions, so it never changes. */
  readonly id: (typeof COMMENTED_BOT_IDS)[number] | 'copilot';
  readonly name: BotName;
  /** Without `[bot]`. */
  readonly login: string;
  /** What starts a review: a comment, or the write that requests it as a reviewer. */
  readonly trigger: string | Write;
  /** Whether it usually reviews a push without that comment. */
  readonly reviewsPushes?: boolean;
  /** The comment that makes it withdraw a request for changes. */
  readonly approve?: string;
  /** For a bot that has a setting of its own, in place of `review-bots`. */
  readonly policy?: (settings: Settings) => Policy;
  /** The names of the checks and statuses that it reports, which are not CI. */
  readonly checks?: RegExp;
  /** Whether a workflow run is its review, which is not CI. */
  readonly ownsRun?: (run: Run) => boolean;
  /** Whether each of its comments reviews the whole PR again, and so replaces the earlier ones. */
  readonly startsOver?: boolean;
  /** Whether a review counts the findings that were open when it was written, without new comments. */
  readonly repeatsFindings?: boolean;
  /** Whether a coding agent posts under its login too, so that not every post promises a review. */
  readonly sharesLogin?: boolean;
  readonly format: Format;
  /** Null for a post that tells nothing of the review, such as a walkthrough or thanks. */
  readonly read: (post: BotPost) => Statement | null;
}

export function isBot({ login }: ReviewBot, actor: Actor): boolean {
  return actor.bot && actor.login === login;
}

/** Whether a person's comment asks it for a review. */
export function isTrigger({ trigger }: ReviewBot, { author, body }: Comment): boolean {
  return (
    typeof trigger === 'string' && !author.bot && body.trim().toLowerCase().startsWith(trigger)
  );
}

/** Whether it is requested as a reviewer, as a person is. */
export function isRequested({ trigger }: ReviewBot): boolean {
  return typeof trigger !== 'string';
}

/** With `auto`, its gate applies once it is involved in the PR. */
export function policyOf({ id, policy }: ReviewBot, settings: Settings): Policy {
  if (policy) return policy(settings);
  const named: readonly string[] = settings['review-bots'];
  if (named.includes(id)) return 'required';
  return named.includes('auto') ? 'auto' : 'off';
}
