/** Most of these words also describe code, as in "non-blocking I/O", so each is matched in its phrase. */
const CALLS_IT_OPTIONAL = [
  /\bnon[- ]?block(?:ing|er)\b(?! (?:I\/?O|calls?|reads?|writes?|sockets?|mode|API|version|variant|way)\b)/i,
  /(?:\bnot|\bno|n['’]t)(?: be| need to| have to)?(?: a)? (?:block(?:er|ing)?|hold up)\b(?! (?:the|a|an|other) (?!merge|PR|pull|release|approval))/i,
  /\bnit(?:pick)?s?\b|(?:^\W*|[.(] ?|\b(?:is|['’]s|totally|entirely|purely) )optional(?:ly)?(?= ?[-—:,.)\]*]| but|$)/im,
  /\bfollow[- ]?up\b(?! (?:request|call|quer|e?mail|message))/i,
  /\b(?:later|separate|another|future|next) (?:PR|pull request|change)\b|\b(?:not|scope) (?:for|in|of) this PR\b/i,
  /\b(?:can wait|not urgent|nice[- ]to[- ]have|take it or leave it|feel free to (?:ignore|skip|leave|merge))\b/i,
  /\b(?:(?:for|do (?:it|this)|(?:can|could) be \w+) later|(?:fine|ok|okay|happy) to merge (?:as|without))\b/i,
];
const CALLS_IT_NEEDED =
  /\(blocking\)|^\W*blocking\b|\bis (?:a )?block(?:er|ing)\b|(?<!(?:\bno need|\bnot|n['’]t) [\w ]{0,30})\bbefore (?:we )?merg|\bnot (?:just )?(?:a nit|optional|(?:in |for )?a follow)|(?:\bnot|n['’]t) wait\b/im;

/** Whether a reviewer has said that the PR need not wait for this request. */
export function isNonBlocking(text: string): boolean {
  return CALLS_IT_OPTIONAL.some((phrase) => phrase.test(text)) && !CALLS_IT_NEEDED.test(text);
}
