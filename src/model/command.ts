/** `f` for a finding or `q` for a question, then six digits of its content's hash. */
export const ID_PATTERN = /^[fq]-[0-9a-f]{6}$/i;

/** One `/babysit` line. A null `id` is implied by the thread that the line is in. */
export type Command =
  | {
      readonly verb: 'fix' | 'plan' | 'drop';
      readonly id: string | null;
      readonly text: string;
      /** On a fork's PR, the SHA that a `fix` begins with. */
      readonly commit?: string;
    }
  | { readonly verb: 'accept'; readonly id: string | null }
  | { readonly verb: 'amend'; readonly text: string }
  | { readonly verb: 'merge' | 'retry' | 'pause' | 'resume' | 'help' }
  /** Stands for whatever commands are in a comment that could not be parsed. */
  | { readonly verb: 'unreadable' }
  | { readonly verb: 'mistyped'; readonly typed: string; readonly nearest: string };
