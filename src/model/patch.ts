import { z } from 'zod';

/** What a patch does to one file. A rename is a deletion and an addition. */
export interface FilePatch {
  readonly path: string;
  readonly change: 'added' | 'modified' | 'deleted';
  /** Git's mode afterwards, such as `100644`, `120000` for a link or `160000` for a submodule. */
  readonly mode: string;
  readonly binary: boolean;
  /** Lines without their `+` or `-`. A link's only line is its target. */
  readonly added: readonly PatchLine[];
  readonly removed: readonly PatchLine[];
}

export interface PatchLine {
  /** In the new file for an added line, in the old file for a removed one. */
  readonly number: number;
  readonly text: string;
}

/** One file of a PR, as GitHub lists it. */
export const changedFileSchema = z.object({
  path: z.string(),
  /** Its earlier path, if it was renamed. */
  from: z.string().optional(),
  blob: z.string().nullable(),
  patch: z.string().nullable(),
});
export type ChangedFile = z.infer<typeof changedFileSchema>;
