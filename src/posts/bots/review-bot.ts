import type { Actor } from '../../model/actor.js';
import type { Write } from '../../model/effect.js';
import type { BotName } from '../../model/gate.js';
import type { ReviewBody } from '../../model/review-body.js';
import type { COMMENTED_BOT_IDS, Settings } from '../../model/settings.js';
import type { Run } from '../../model/snapshot.js';
import type { BotPost, Statement } from '../../model/statement.js';

interface Bot {
  /** Its name in `review-bots`. It begins the topics of its questions, so it never changes. */
  readonly id: string;
  readonly name: BotName;
  /** Without `[bot]`. */
  readonly login: string;
  /** The names of the checks and statuses that it reports, which are not CI. */
  readonly checks?: RegExp;
  /** Whether each of its comments reviews the whole PR again, and so replaces the earlier ones. */
  readonly startsOver?: boolean;
  /** Whether a coding agent posts under its login too, so that not every post promises a review. */
  readonly sharesLogin?: boolean;
  /** Null for a post that tells nothing of the review, such as a walkthrough or thanks. */
  readonly read: (post: BotPost) => Statement | null;
}

/** A bot that reviews unasked, or when a person comments. */
export interface CommentedBot extends Bot {
  readonly id: (typeof COMMENTED_BOT_IDS)[number];
  /** The comment that starts a review. */
  readonly trigger: string;
  /** Whether it usually reviews a push without that comment. */
  readonly reviewsPushes: boolean;
  /** The comment that makes it withdraw a request for changes. */
  readonly approve?: string;
}

/** A bot that is requested as a reviewer, as a person is. */
export interface RequestedBot extends Bot {
  readonly request: Write;
  /** Whether a workflow run is its review, which is not CI. */
  readonly ownsRun: (run: Run) => boolean;
  readonly readReview: (body: string) => ReviewBody;
  /** `auto`: its gate applies once it was asked, or has spoken. */
  readonly policy: (settings: Settings) => 'auto' | 'required' | 'off';
}

/** All that is particular to one review bot. Each is a file in `bots/`. */
export type ReviewBot = CommentedBot | RequestedBot;

export function isBot({ login }: ReviewBot, actor: Actor): boolean {
  return actor.bot && actor.login === login;
}
