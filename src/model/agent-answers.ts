import { z } from 'zod';
import { READINGS } from './reading.js';
import { REPLIES } from './repair.js';

const note = z.string().default('');

export const repairAnswerSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      outcome: z.enum(['fixed', ...REPLIES, 'flaky', 'stuck', 'out-of-bounds']),
      note,
      /** The files that fix it. Needed when a finding's own file is not among them. */
      paths: z.array(z.string()).default([]),
    }),
  ),
  /** The PR's whole description, corrected. Empty unless a writer has asked for that. */
  description: note,
  ruledOut: note,
});
export type ItemAnswer = z.infer<typeof repairAnswerSchema>['items'][number];

export const judgeAnswerSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      outcome: z.enum(['passed', 'failed']),
      note,
      citations: z.array(z.object({ path: z.string(), line: z.int() })).default([]),
    }),
  ),
});

export const FINDING_KINDS = ['defect', 'description', 'out-of-bounds', 'north-star'] as const;

export const reviewAnswerSchema = z.object({
  /** The ids of earlier findings that no longer apply. */
  settled: z.array(z.string()).default([]),
  summary: z.string(),
  findings: z.array(
    z.object({
      kind: z.enum(FINDING_KINDS).default('defect'),
      path: z.string().nullable().default(null),
      line: z.int().nullable().default(null),
      text: z.string(),
    }),
  ),
});

export const readAnswerSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      outcome: z.enum(READINGS),
      points: z.array(z.string()).default([]),
    }),
  ),
});
