import { MINUTE, type World } from '../world/world.js';
import type { Client } from './client.js';
import type { Reply } from './exchange.js';

export type Resource = 'core' | 'graphql';

/** The hourly budgets, shared by all tokens of a kind. */
export class RateLimits {
  private readonly windows = new Map<string, { used: number; resetAt: number }>();

  constructor(private readonly world: World) {}

  private window(client: Client, resource: Resource) {
    const key = `${client.kind} ${resource}`;
    if ((this.windows.get(key)?.resetAt ?? 0) <= this.world.now)
      this.windows.set(key, { used: 0, resetAt: this.world.now + 60 * MINUTE });
    return this.windows.get(key)!;
  }

  spend(client: Client, resource: Resource, cost: number) {
    this.window(client, resource).used += cost;
  }

  budget(client: Client, resource: Resource) {
    const limit = this.world.settings.rate_limit ?? (client.kind === 'workflow' ? 1000 : 5000);
    const window = this.window(client, resource);
    const used = client.spent.has(resource) ? limit : Math.min(window.used, limit);
    return { limit, used, remaining: limit - used, resetAt: window.resetAt };
  }

  headers(client: Client, resource: Resource) {
    const { limit, used, remaining, resetAt } = this.budget(client, resource);
    return {
      'x-ratelimit-limit': String(limit),
      'x-ratelimit-used': String(used),
      'x-ratelimit-remaining': String(remaining),
      'x-ratelimit-reset': String(Math.floor(resetAt / 1000)),
      'x-ratelimit-resource': resource,
    };
  }
}

export function exhausted(resource: Resource): Reply {
  const message = 'API rate limit exceeded for installation ID 1.';
  return resource === 'graphql'
    ? { status: 200, json: { errors: [{ type: 'RATE_LIMITED', message }] } }
    : { status: 403, json: { message, status: '403' } };
}
