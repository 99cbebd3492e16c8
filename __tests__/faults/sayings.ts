import fc from 'fast-check';

/** The only posts of people that say nothing. The oracle takes any other text for words, and so needs no parser. */
export const PRAISE = ['LGTM', 'Nice work, thanks! 🎉', ':shipit:'];
/** One of the fixed phrases, which also count in a description. */
export const HOLD = 'Do not merge';

/** The stand-in agent reads a post by these words, and finds any other unclear. */
export const CUES = { harmless: '(only a note)', request: '(see to it)', hold: '(wait for me)' };

const praise = fc.constantFrom(...PRAISE);
const prose = fc.oneof(
  fc.lorem({ maxCount: 12 }),
  fc.lorem({ mode: 'sentences', maxCount: 12, size: 'max' }),
  fc.string({ unit: 'grapheme-ascii', maxLength: 40, size: 'max' }),
  fc.string({ unit: 'grapheme', maxLength: 20 }),
);

/** Any text. Its made-up word keeps it from being praise by chance, and shows where it is quoted. */
export const words = fc
  .tuple(
    fc.oneof(
      fc.constantFrom('', '', '', '- ', '# ', '`', '```\n', '@author '),
      fc.tuple(praise, fc.constantFrom(' ', ', ', '\n\n')).map((parts) => parts.join('')),
    ),
    fc.stringMatching(/^[a-z]{16}$/),
    fc.option(prose, { nil: '' }),
    fc.option(praise, { nil: '', freq: 2 }),
  )
  .map(([opening, word, text, closing]) => `${opening}${word} ${text}\n\n${closing}`.trim());

export const madeUpWordIn = (text: string) => /[a-z]{16}/.exec(text)?.[0];

export const COPILOT_CLEAN = '### 🟢 Approval recommended\n\n**No open issues**';

const SUMMARY = '<!-- This is an auto-generated comment: summarize by coderabbit.ai -->';
const notice = (kind: string, text: string) =>
  `${SUMMARY}\n<!-- This is an auto-generated comment: ${kind} by coderabbit.ai -->\n\n${text}`;

/** `$HEAD` stands for the commit that the bot looked at. */
export const BOTS = {
  coderabbit: {
    name: /coderabbit/i,
    says: {
      reviewing: notice(
        'review in progress',
        '> [!NOTE]\n> Currently processing new changes in this PR.',
      ),
      limited: notice(
        'rate limited',
        '> [!WARNING]\n> ## Rate limit exceeded\n>\n> Please wait **40 minutes** before requesting another review.',
      ),
      skipped: notice(
        'skip review',
        '> [!IMPORTANT]\n> ## Review skipped\n>\n> Auto reviews are disabled on this repository.',
      ),
      clean: `${SUMMARY}\n\nNo actionable comments were generated in the recent review. 🎉\n\nReviewing files that changed from the base of the PR and between ${'1'.repeat(40)} and $HEAD.`,
    },
  },
  codex: {
    name: /codex/i,
    says: {
      limited: 'You have reached your Codex usage limits for code reviews.',
      clean: "Codex Review: Didn't find any major issues.\n\n**Reviewed commit:** `$HEAD`",
    },
  },
  bugbot: {
    name: /bugbot|cursor/i,
    says: {
      unheard: '<!-- BUGBOT_REVIEW -->\nThe verdict is on the dashboard.',
      clean:
        '<!-- BUGBOT_REVIEW -->\n✅ Bugbot reviewed your changes and found no new issues!\n\n<sup>Reviewed by Cursor Bugbot for commit $HEAD.</sup>',
    },
  },
};
export type BotRole = keyof typeof BOTS;
export const BOT_ROLES = Object.keys(BOTS) as BotRole[];
