import type { Plan } from '../../ci/replay/plan.js';
import type { Item } from '../../model/repair.js';
import type { GreenJob } from './plans.js';
import type { Trial } from './trials.js';

/** A failure that shows here as it did in CI, and so can judge a patch. */
export interface Reproduced {
  readonly outcome: 'reproduced';
  /** What failed, for people to read. */
  readonly command: string;
  /** Null where `verify-command` stands for a check from outside Actions. */
  readonly plan: Plan | null;
  readonly testsMerge: boolean;
  /** The head passes by itself. */
  readonly onlyWithBase: boolean;
  /** The run on the untouched code. */
  readonly before: Trial;
}

interface Unproven {
  readonly outcome: 'unproven';
  readonly why: string;
  /** The job passes here and nothing differs from CI, so CI's failure was chance. */
  readonly isChance?: boolean;
  /** Set if the job was run here, which has installed its dependencies. */
  readonly plan?: Plan;
}

export type Reproduction = Reproduced | Unproven;

/** What a repair's patches are judged by. */
export interface Judges {
  /** By item. */
  readonly reproductions: Map<string, Reproduction>;
  greenJobs: readonly GreenJob[];
  /** The repair builds on a merge of the base. */
  hasBase: boolean;
}

export function noJudges(): Judges {
  return { reproductions: new Map(), greenJobs: [], hasBase: false };
}

export function proofOf({ judges }: { judges: Judges }, { id }: Item): Reproduced | undefined {
  const found = judges.reproductions.get(id);
  return found?.outcome === 'reproduced' ? found : undefined;
}
