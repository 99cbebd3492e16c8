import { z } from 'zod';
import type { GitHub } from './client.js';

export interface NewPr {
  readonly title: string;
  readonly body: string;
  /** As `owner:branch`. */
  readonly head: string;
  readonly base: string;
  readonly draft: boolean;
}

export function createPr(github: GitHub, pr: NewPr): Promise<{ number: number; url: string }> {
  return github.rest(
    { route: 'POST /pulls', params: { ...pr }, permission: 'pull-requests: write' },
    z
      .object({ number: z.number(), html_url: z.string() })
      .transform(({ number, html_url: url }) => ({ number, url })),
  );
}

export async function addLabel(github: GitHub, pr: number, label: string): Promise<void> {
  await github.rest(
    {
      route: 'POST /issues/{issue_number}/labels',
      params: { issue_number: pr, labels: [label] },
      permission: 'pull-requests: write',
    },
    z.unknown(),
  );
}
