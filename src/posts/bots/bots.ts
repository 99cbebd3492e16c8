import type { Actor } from '../../model/actor.js';
import { bugbotBot } from './bugbot.js';
import { claudeBot } from './claude.js';
import { coderabbitBot } from './coderabbit.js';
import { codexBot } from './codex.js';
import { copilotBot } from './copilot/copilot.js';
import { geminiBot } from './gemini.js';
import { greptileBot } from './greptile.js';
import { isBot, type ReviewBot } from './review-bot.js';
import { sourceryBot } from './sourcery.js';

/** Each gets a gate, in this order. */
export const REVIEW_BOTS: readonly ReviewBot[] = [
  copilotBot,
  coderabbitBot,
  bugbotBot,
  codexBot,
  claudeBot,
  greptileBot,
  geminiBot,
  sourceryBot,
];

export function reviewBotOf(actor: Actor): ReviewBot | undefined {
  return REVIEW_BOTS.find((bot) => isBot(bot, actor));
}
