export interface Violation {
  readonly path: string;
  /** A clause that follows the path: "touches a protected path". */
  readonly reason: string;
  /** The line that shows the violation, from before or after the patch. */
  readonly quote?: string;
  /** The test that is skipped, deleted or emptied. */
  readonly silenced?: string;
  /** The change only removes something, which a writer may have asked for. */
  readonly removes?: boolean;
}

/** A line of a file. */
export interface Quoted {
  readonly path: string;
  readonly quote: string;
}

export function violationAt({ path, quote }: Quoted, reason: string): Violation {
  return { path, reason, quote };
}

export type Sides<T> = Readonly<Record<'before' | 'after', T>>;

/** The whole files on both sides of a patch. */
export interface Versions {
  /** Null where there is no such file. */
  readonly read: (side: 'before' | 'after', path: string) => Promise<string | null>;
  /** Every path before the patch. */
  readonly paths: () => Promise<readonly string[]>;
}
