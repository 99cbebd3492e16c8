import { z } from 'zod';

export const failureSchema = z.object({
  /** `closing`: nothing specific was found, so it stands for the step's last lines. */
  kind: z.enum(['test', 'diagnostic', 'error', 'closing']).optional(),
  /** Equal for the same failure in another run, whatever its times, ports and temp paths. */
  fingerprint: z.string(),
  /** Equal for the same test or error, even when it fails with another message. */
  subject: z.string().optional(),
  /** One line that names it, such as the failing test or the compiler's error. */
  summary: z.string(),
  /** For a test, as far as the log shows them. A suite may be a class or a Go package. */
  file: z.string().optional(),
  suite: z.string().optional(),
  name: z.string().optional(),
});
export type Failure = z.infer<typeof failureSchema>;

/**
 * Two failures are the same one if they share a mark. A test's message may hold a count or a random value
 * that differs in each run, so a test is also known by its message without the numbers.
 */
export function marksOf({ kind, fingerprint, subject, summary }: Failure): string[] {
  if (kind !== 'test' || subject === undefined) return [fingerprint];
  const words = summary.split(/[^\w-]+/).filter((word) => /^\D+$/.test(word));
  return [fingerprint, [subject, ...words].join(' ')];
}

/** A step's closing lines only stand for its failure where nothing more specific was found. */
export function tellingFailures(failures: readonly Failure[]): readonly Failure[] {
  const specific = failures.filter(({ kind }) => kind !== 'closing');
  return specific.length > 0 ? specific : failures;
}

export const diagnosisSchema = z.object({
  kind: z.enum(['transient', 'setup', 'cancelled', 'code']),
  /** The one line of the log that best explains `kind`. */
  cause: z.string(),
  excerpt: z.string(),
  /** Empty when the log shows no more than that something failed. */
  failures: z.array(failureSchema),
  /** The failed step only reports the results of other jobs. */
  sumsUp: z.boolean(),
  /** The `run` step that failed, if one did. */
  step: z
    .object({
      script: z.string(),
      shell: z.string(),
      env: z.record(z.string(), z.string()),
      system: z.string(),
    })
    .optional(),
});
export type Diagnosis = z.infer<typeof diagnosisSchema>;
