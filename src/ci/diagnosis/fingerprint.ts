import { createHash } from 'node:crypto';
import { clip } from '../../text/words.js';

type Rewrite = readonly [RegExp, string];

/** 240 and an ellipsis. A summary's words are among a failure's marks, so the cut must not move. */
const SUMMARY_CHARS = 241;
const WORKSPACE =
  /(?<![^\s'"(=[])(?:file:\/\/)?(?:[A-Z]:)?(?:\/[\w.-]+){0,4}?\/(?:_{0,2}work|__w|a)\/([\w.-]+)\/\1\//g;

/** What varies between runs even in the name of a test. */
const IN_NAMES: readonly Rewrite[] = [
  [/\\+/g, '/'],
  [/\s+/g, ' '],
  [/\/(?:tmp|_?temp|var\/folders)\/[^\s'":,)\]]+\/([a-z_-]+\.\w+)\b/gi, '/<tmp>/$1'],
  [/\/(?:tmp|_?temp|var\/folders)\/[^\s'":,)\]]+/gi, '/<tmp>'],
  [WORKSPACE, ''],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{9,}\b/gi, '<id>'],
  [/(localhost|127\.0\.0\.1|::1\]?):\d{4,5}\b/g, '$1'],
  [/(\.[a-z]\w{0,9})(?:(?::\d+){1,2}|:? ?[([]\d+(?:, ?\d+){0,3}[)\]])(?!\w)/gi, '$1'],
  [/ (?:\((?:line \d+|retry #\d+|[\d.]+ ?m?s)\)|\[[\d.]+ ?m?s\]|\d+ms)(?: ─+)?$| ─+$/g, ''],
];

/** These are removed from messages only, because `parses[5s]` and `parses[10s]` are two tests. */
const IN_MESSAGES: readonly Rewrite[] = [
  [/\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_]\d\d[\d:_.,]*(?:Z|[+-]\d\d:?\d\d)?)?/g, '<time>'],
  [
    /\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (?:\w{3} \d\d?|\d\d? \w{3})(?: \d{4})? )?\d\d?:\d\d:\d\d(?:[.,]\d+)?/g,
    '<time>',
  ],
  [
    /(?<![\w.])(?:\d+[hm] ?){0,2}\d+(?:\.\d+)? ?(?:[nµum]?s|m|(?:milli)?sec(?:ond)?s?|min(?:ute)?s?)\b/g,
    '<time>',
  ],
  [/\b\d{1,3}(?:\.\d{1,3}){3}:\d+|(?<=\(|IP: )\d{1,3}(?:\.\d{1,3}){3}|:::\d+/g, '<address>'],
  [
    /\b(line|column|port|pid|process|goroutine|seed|attempt|request[ _-]?id)\b['"]?[ =:#]{1,3}\d[\w:-]*/gi,
    '$1',
  ],
  [/^\d+:\d+ |\b(Dockerfile|Makefile|node):\d+|==\d+==|\b\d+ (?=Killed|Segm|Abort)/g, '$1'],
  [/^(?:@@ [-+\d, ]+ @@|index \w+\.\.\w+)|\+0x[\da-f]+/g, ''],
  [
    /\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,}\b|(?<![\d.])[1-3]\d{9,12}\b|(?<=@)[\da-f]{6,8}\b/g,
    '<id>',
  ],
];

const rewritten = (text: string, rewrites: readonly Rewrite[]): string =>
  rewrites.reduce((result, [pattern, by]) => result.replace(pattern, by), text).trim();

export function stableName(name: string): string {
  return rewritten(name, IN_NAMES);
}

export function stableMessage(message: string): string {
  return rewritten(stableName(message), IN_MESSAGES);
}

export function withoutWorkspace(text: string): string {
  return text.replace(WORKSPACE, '').replace(/\s+/g, ' ');
}

export function summarise(text: string): string {
  return clip(withoutWorkspace(text), SUMMARY_CHARS);
}

export function fingerprintOf(parts: readonly string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16);
}
