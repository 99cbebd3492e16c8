import type { Write } from '../model/effect.js';

/** A write word for word, as shadow mode records it. */
export function verbatim(write: Write): string {
  switch (write.kind) {
    case 'push':
      return `${write.commit.message}\n${write.commit.diff}`;
    case 'reply':
    case 'comment':
    case 'edit-comment':
      return write.body;
    case 'file-issue':
      return `${write.title}\n\n${write.body}`;
    case 'describe':
      return write.section;
    default:
      return JSON.stringify(write);
  }
}

/** What a reader will see of a write that is text. */
export function visibleText(write: Write): string {
  return 'body' in write ? write.body.replace(/^<!--.*\n/, '') : '';
}
