import { z } from 'zod';

export const READINGS = ['harmless', 'request', 'hold', 'unclear'] as const;

/** What the model made of one version of one post. */
export const readingSchema = z.object({
  post: z.string(),
  at: z.number(),
  as: z.enum(READINGS),
  /** What a bot's request asks for. A person's post is passed on in their own words. */
  points: z.array(z.string()).default([]),
});
export type Reading = z.infer<typeof readingSchema>;

export const postToReadSchema = z.object({
  id: z.string(),
  by: z.enum(['author', 'maintainer', 'bot']),
  where: z.enum(['description', 'conversation', 'review', 'thread']),
  text: z.string(),
});
export type PostToRead = z.infer<typeof postToReadSchema>;
