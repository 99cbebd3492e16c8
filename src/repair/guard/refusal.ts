export interface Refusal {
  readonly path: string;
  /** A clause that follows the path: "touches a protected path". */
  readonly reason: string;
}
