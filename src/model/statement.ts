import type { CheckState } from './snapshot.js';

/** From the mildest up. Each bot's own words, such as Minor or P1, are mapped to these. */
export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What a finding says, without badges, folded analysis, hidden ids, links and footers. */
export interface Words {
  readonly title: string;
  /** It begins with the title. */
  readonly text: string;
  readonly severity: Severity | null;
}

/** A finding that has no thread. */
export interface Point extends Words {
  readonly path: string | null;
  readonly line: number | null;
}

/** Something that a review bot put on a PR. A reaction's text is GitHub's name for it, such as `EYES`. */
export type BotPost =
  | { readonly where: 'review' | 'comment' | 'reaction'; readonly text: string }
  | {
      readonly where: 'check';
      readonly text: string;
      readonly state: CheckState;
      /** It ended as neutral or skipped. */
      readonly skipped?: boolean;
    };

/** What one post tells of the bot's review. */
export interface Statement {
  /**
   * `ended`: the service is no more. `refused`: it cannot review this PR, so asking again is no use.
   * `unknown`: it may be a review, in words that are not recognised.
   */
  readonly state:
    | 'reviewing'
    | 'clean'
    | 'findings'
    | 'skipped'
    | 'ended'
    | 'quota'
    | 'failed'
    | 'refused'
    | 'unknown';
  /** The commit that the post names, perhaps abbreviated. */
  readonly commit?: string;
  /** The bot's own sentence on why it did not review. */
  readonly cause?: string;
  readonly points?: readonly Point[];
  /** It announces more findings without a thread than could be read. */
  readonly incomplete?: boolean;
  /** It holds something that its format does not account for. */
  readonly unrecognised?: boolean;
  /** Its verdict announces no findings, so it is clean if the unrecognised part is harmless. */
  readonly mayBeClean?: boolean;
  /** Nothing in it shows that it is a review, and a coding agent posts under the same login. */
  readonly mayBeChat?: boolean;
  /** It is free prose, which only threads of its own account for. */
  readonly isCoverNote?: boolean;
  /** Why a person has to read this review, even when its findings have ended. */
  readonly doubt?: string;
  /** The sentence in which it says that it did not run in full. */
  readonly caveat?: string;
}
