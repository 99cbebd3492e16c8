const [OPEN, BETWEEN, CLOSE] = ['(\n', '\n) && (\n', '\n)'];

/** Joins a gate's commands into one text. Journals and ids store this form, so it cannot change. */
export function joinCommands(commands: readonly string[]): string {
  return commands.length === 1 ? commands.join('') : OPEN + commands.join(BETWEEN) + CLOSE;
}

/** Commands are run one by one, because a shell ignores `-e` in everything before an `&&`. */
export function splitCommands(text: string): string[] {
  const isList = text.startsWith(OPEN) && text.endsWith(CLOSE) && text.includes(BETWEEN);
  return isList ? text.slice(OPEN.length, -CLOSE.length).split(BETWEEN) : [text];
}
