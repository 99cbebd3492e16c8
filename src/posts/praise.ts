import { plain } from '../text/markdown/typography.js';

/** A group that matches any of the patterns, which are set apart by commas. */
const any = (patterns: string) => `(?:${patterns.trim().split(/,\s+/).join('|')})`;

const VERY = `(?:${any('very, really, so, much, way, super, pretty, a lot, all, indeed, definitely, totally')} ){0,2}`;
const GOOD = any(`good, great, nice, neat, cool, awesome, excellent, perfect, amazing, fantastic,
  brilliant, beautiful, lovely, wonderful, elegant, clever, solid, sweet, superb, impressive`);
/** On their own, "clean" or "simpler" can be a request. */
const PLEASING = `${VERY}${any(`${GOOD}, fine, ok, okay, right, correct, reasonable, clean, clear, helpful,
  useful, readable, better, cleaner, clearer, nicer, simpler, neater, easier to (?:read|follow)`)}`;
const WORK = any(`work, job, catch, find, fix, fixes, point, idea, call, one, stuff, changes?, pr,
  patch, cleanup, refactor, refactoring, improvements?, solution, approach, addition, helper, trick,
  contributions?, explanation, clarification, updates?, effort, help, review, reply, response,
  answer, context, feedback, patience, info, details, turnaround`);
const THIS = any(`this, that, it, these, everything, all, (?:the|this|these) (?:code|${WORK})`);
const DONE = any(`explaining, clarifying, fixing, updating, checking, confirming, adding, doing,
  addressing, handling, catching, contributing, tackling, working on, looking into, taking care of`);

const PRAISE = new RegExp(
  `^${any(`/?lgtm, sgtm, ship it, approved, approving, agreed?, i agree, ack, kudos, bravo, congrats,
    well (?:done|spotted), nicely done, fair enough, fair point, got it, gotcha, i see, understood,
    noted, ok, okay, ah, oh, aha, wow, yay, all good, good to (?:go|know|merge), works for me,
    you(?:'re| are) right, (?:much |greatly )?appreciated, (?:i )?appreciate (?:it|this|the ${WORK}),
    (?:i )?(?:really )?(?:love|like) it, (?:i )?love (?:this|that), i (?:really )?like (?:this|that),
    no (?:further |more )?(?:objections?|concerns|comments)(?: from me)?, fine (?:by|with) me,
    much (?:better|cleaner|clearer|nicer)(?: now)?, ${THIS} lgtm, that explains it,
    ${VERY}${GOOD}(?: ${WORK}(?: here| on this)?| tests?)?,
    (?:${THIS} )?(?:all )?makes? (?:total |perfect )?sense(?: to me)?(?: now)?,
    (?:${THIS} )?(?:all )?(?:looks?|looking|sounds?) ${PLEASING}(?: to me)?(?: now)?,
    ${THIS}(?: is| are|'s) (?:${PLEASING}(?: now)?|an? ${VERY}${GOOD} ${WORK}),
    (?:and |many )?(?:thanks|thank you|thx|ty|tysm|cheers)(?: a lot| (?:so|very) much| again| all)?(?: for (?:this|that|(?:all )?(?:the|your|this) (?:(?:quick|detailed|hard|${GOOD}) )?${WORK}|${DONE}(?: this| that| it| these)?))?`)}$`,
);
const MAX_PRAISE_CHARACTERS = 400;
const MAX_PHRASE_WORDS = 10;
const CHEER =
  /:(?:\+1|thumbsup|shipit|ship|tada|rocket|heart|heart_eyes|clap|100|sparkles|pray|raised_hands|ok_hand|white_check_mark|heavy_check_mark|smile|smiley|fire|muscle|star):|\+1+\b|:-?\)|<3|[👍🎉🚀🚢❤💚💙💜😍🤩👏💯✨🙏🙌👌✅✔😄😀😃😊🙂🔥💪⭐🥳]/gu;

/**
 * Whether a text is mere praise, thanks or agreement. It must consist of known phrases, because
 * a request taken for praise would be lost, while praise taken for a remark only costs a reply.
 */
export function isPraise(text: string): boolean {
  const own = plain(
    text
      .split(/\r\n?|\n/)
      .filter((line) => !isQuoted(line) || ALERT.test(line))
      .join(' , '),
  ).toLowerCase();
  if (own.length > MAX_PRAISE_CHARACTERS || /\.\.|~/.test(own)) return false;
  const clauses = own
    .replace(/^[*_]*praise[*_]*:/, '')
    .replace(/[\uFE0F\p{Emoji_Modifier}]/gu, '')
    .replace(CHEER, ',nice,')
    .replace(/(?<!\w)@[\w/-]+|\*/g, ' ')
    .split(/[,.!;]| - /)
    .map((clause) => clause.split(' ').filter(Boolean))
    .filter((words) => words.length > 0);
  return clauses.length > 0 && clauses.every(consistsOfPraise);
}

function consistsOfPraise(words: readonly string[]): boolean {
  const ends = [0];
  for (let end = 1; end <= words.length; end++) {
    const closesPhrase = (start: number) =>
      end - start <= MAX_PHRASE_WORDS && PRAISE.test(words.slice(start, end).join(' '));
    if (ends.some(closesPhrase)) ends.push(end);
  }
  return ends.at(-1) === words.length;
}

/** GitHub draws a quotation that opens with `[!WARNING]` as the writer's own notice. */
export const ALERT = /^ {0,3}> ?\[!\w+\]/;
export const isQuoted = (line: string): boolean => /^ {0,3}>/.test(line);
