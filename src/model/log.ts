/** Where a run tells its story. Each entry point makes sure that the text stays text. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
}
