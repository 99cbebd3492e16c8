export interface Violation {
  readonly path: string;
  /** A clause that follows the path: "touches a protected path". */
  readonly reason: string;
}
