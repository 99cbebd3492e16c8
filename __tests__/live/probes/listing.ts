import { LISTING_QUERY } from '../../../src/github/listing.js';
import type { Probe } from '../scratch.js';
import { NotTried } from '../session.js';

const PAGE = 100;

/** A scratch repository lacks the reviews and checks that make a listing slow, so a busy one is read. */
export const listingProbes: Record<string, Probe> = {
  async 'long-listing'({ user, target: { busyRepo } }) {
    const [owner, name] = busyRepo.split('/');
    const variables = { owner, name, first: PAGE, withBase: true };
    const { status, body } = await user.graphql(LISTING_QUERY, variables);
    if (body.errors?.[0]?.type === 'NOT_FOUND') throw new NotTried(`${busyRepo} cannot be read`);
    // GitHub itself ends a query after ten seconds.
    const prs = body.data?.repository?.pullRequests?.nodes?.filter(Boolean);
    if (!prs || body.errors) {
      const why = body.errors?.[0]?.message ?? `status ${status}`;
      return { holds: false, saw: `GitHub did not list the PRs of ${busyRepo}: ${why}` };
    }
    if (prs.length < PAGE) throw new NotTried(`${busyRepo} has fewer than ${PAGE} open PRs`);
    return { holds: true, saw: `${PAGE} PRs of ${busyRepo} came in one reply` };
  },
};
