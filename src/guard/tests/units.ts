/** A test, a helper, a suite or the file itself, with the checks that stand directly in it. */
export interface Unit {
  readonly path: string;
  readonly name: string;
  /** With the names of the suites around it. */
  readonly fullName: string;
  readonly isTest: boolean;
  readonly text: string;
  readonly quote: string;
  readonly escapes: Escape[];
  readonly checks: Check[];
  readonly calls: Call[];
  /** Whether it calls or asserts anything at all. */
  doesWork: boolean;
}

export interface Call {
  readonly name: string;
  /** The tokens of each argument. */
  readonly args: readonly (readonly string[])[];
  readonly escapes: readonly Escape[];
}

/** A function that asserts, as its callers see it. */
export interface Helper extends Unit {
  readonly parameters: readonly string[];
}

/** Something that can keep a test or a check from running, or from failing. */
export interface Escape {
  readonly kind: 'skip' | 'only' | 'retry' | 'condition' | 'exit' | 'catch';
  readonly tokens: readonly string[];
  readonly quote: string;
}

/** One assertion, or one value or case that assertions rest on. */
export interface Check extends Reading {
  /** A `helper` is a call of a function that asserts. Such a function may be mere setup. */
  readonly kind: 'assertion' | 'helper' | 'value' | 'case';
  readonly escapes: readonly Escape[];
  readonly quote: string;
}

/** Ordered from the loosest to the strictest. */
export const STRENGTH = { exists: 0, partial: 1, equal: 2, identical: 3 } as const;

/** What a check demands. */
export interface Reading {
  /** The check's tokens, without its failure message. */
  readonly tokens: readonly string[];
  /** The literals among the tokens, except those that only set the test up. */
  readonly values: readonly string[];
  /** One of `STRENGTH`, if that can be told. */
  readonly strength?: number;
  readonly limit?: Limit;
  /** The code under test, if the check only asserts that this code does not throw. */
  readonly onlyRuns?: string;
}

/** The number in a check that says how much it lets through. */
export interface Limit {
  readonly kind: 'tolerance' | 'bound';
  readonly token: string;
  /** The sign of a change that makes the check stricter. */
  readonly stricter: number;
}
