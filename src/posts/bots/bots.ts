import type { Actor } from '../../model/actor.js';
import { bugbotBot } from './bugbot.js';
import { claudeBot } from './claude.js';
import { coderabbitBot } from './coderabbit.js';
import { codexBot } from './codex.js';
import { copilotBot } from './copilot/copilot.js';
import { geminiBot } from './gemini.js';
import { greptileBot } from './greptile.js';
import { sourceryBot } from './sourcery.js';
import { isBot, type CommentedBot, type RequestedBot, type ReviewBot } from './review-bot.js';

export const REQUESTED_BOTS: readonly RequestedBot[] = [copilotBot];

/** Each gets a gate, in this order. */
export const COMMENTED_BOTS: readonly CommentedBot[] = [
  coderabbitBot,
  bugbotBot,
  codexBot,
  claudeBot,
  greptileBot,
  geminiBot,
  sourceryBot,
];

export function reviewBotOf(actor: Actor): ReviewBot | undefined {
  return [...REQUESTED_BOTS, ...COMMENTED_BOTS].find((bot) => isBot(bot, actor));
}
