const HEAD_CHARS = 1500;
const TAIL_CHARS = 500;

/** A byte order mark may stand before it, which a Windows console turns into three letters. */
const TIMESTAMP = /^(?:\P{ASCII}{0,3}\d{4}-\d\d-\d\dT[\d:.]+Z ?|\uFEFF)/u;
// The GitHub CLI saves the escape character as the two characters ^[.
const COLOUR = /(?:\x1b|\^\[)(?:\[[\d;?]*[A-Za-z]|\(B|\]8;[^\x07\x1b]{0,500}(?:\x07|\x1b\\))/g;

/**
 * Turns chunks that are split anywhere into lines without timestamps and colours.
 * Blank lines are dropped, and of a very long line only the two ends are kept in memory.
 */
export class LineSplitter {
  private head = '';
  private tail = '';
  private length = 0;

  constructor(private readonly onLine: (text: string) => void) {}

  write(chunk: string): void {
    let start = 0;
    for (const { index } of chunk.matchAll(/[\r\n]/g)) {
      this.append(chunk.slice(start, index));
      this.endLine();
      start = index + 1;
    }
    this.append(chunk.slice(start));
  }

  endLine(): void {
    const gap = this.length > HEAD_CHARS + TAIL_CHARS ? ' … ' : '';
    const raw = this.head + gap + this.tail;
    this.head = this.tail = '';
    this.length = 0;
    const text = raw.replace(TIMESTAMP, '').replace(COLOUR, '').trimEnd();
    if (text) this.onLine(detached(text));
  }

  private append(piece: string): void {
    const room = HEAD_CHARS - this.head.length;
    this.head += piece.slice(0, room);
    if (piece.length > room) this.tail = (this.tail + piece.slice(room)).slice(-TAIL_CHARS);
    this.length += piece.length;
  }
}

/** In V8 a slice keeps its whole chunk in memory. Encoding copies it, and repairs a cut character. */
function detached(text: string): string {
  return Buffer.from(text).toString();
}
