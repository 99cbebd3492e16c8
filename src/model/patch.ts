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
