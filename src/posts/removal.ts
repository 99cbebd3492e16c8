const REMOVES =
  /\b(?:remov(?:e|ed|ing)|delet(?:e|ed|ing)|drop(?:ped|ping)?|revert(?:ed)?|undo|get rid of|take (?:\w+ ){0,3}out|can go)\b/gi;
const DENIED =
  /(?:n['’]t|\bnot|\bnever|\bwithout|\binstead of|\brather than|\bno need to) (?:\w+ ){0,2}$/i;

/** Whether a request asks that something be taken out, and does not forbid it. */
export function asksForRemoval(text: string): boolean {
  const verbs = [...text.matchAll(REMOVES)];
  return (
    verbs.length > 0 &&
    verbs.every(({ index }) => !DENIED.test(text.slice(Math.max(0, index - 40), index)))
  );
}
