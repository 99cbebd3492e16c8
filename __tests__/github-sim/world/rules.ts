import type { World } from './world.js';

/** What a branch demands. The repository's rules cover `main`. */
export function rulesOf({ settings, protections }: World, branch: string) {
  const ruled = branch === 'main';
  return {
    checks: protections.get(branch) ?? (ruled ? settings.required_checks : []),
    upToDate: ruled && settings.up_to_date,
    resolveThreads: ruled && settings.resolve_threads,
    approvals: ruled ? settings.approvals : 0,
    queue: ruled && settings.merge_queue,
    signatures: settings.signatures === 'all' || (ruled && settings.signatures),
  };
}

export function refusesPushes(world: World, branch: string) {
  const { checks, upToDate, resolveThreads, approvals, queue } = rulesOf(world, branch);
  const ruled = checks.length > 0 || upToDate || resolveThreads || approvals > 0 || queue;
  return ruled || world.settings.protected.includes(branch);
}

export const isProtected = (world: World, branch: string) =>
  refusesPushes(world, branch) || rulesOf(world, branch).signatures;

/** The rules as classic branch protection, where that is what holds them. */
export function classicProtection(world: World, branch: string) {
  if (world.settings.classic || world.protections.has(branch))
    return isProtected(world, branch) ? rulesOf(world, branch) : undefined;
  if (!world.settings.protected.includes(branch)) return undefined;
  return { checks: [], upToDate: false, resolveThreads: false, approvals: 0, signatures: false };
}

/** The rules as those of a ruleset, in REST's spelling. */
export function rulesetRules(world: World, branch: string) {
  if (world.settings.classic || world.protections.has(branch)) return [];
  const rules = rulesOf(world, branch);
  const all = [
    (rules.approvals > 0 || rules.resolveThreads) && {
      type: 'pull_request',
      parameters: {
        allowed_merge_methods: ['merge', 'squash', 'rebase'],
        dismiss_stale_reviews_on_push: false,
        require_code_owner_review: false,
        require_last_push_approval: false,
        required_approving_review_count: rules.approvals,
        required_review_thread_resolution: rules.resolveThreads,
      },
    },
    (rules.checks.length > 0 || rules.upToDate) && {
      type: 'required_status_checks',
      parameters: {
        do_not_enforce_on_create: false,
        required_status_checks: rules.checks.map((context) => ({ context })),
        strict_required_status_checks_policy: rules.upToDate,
      },
    },
    rules.queue && {
      type: 'merge_queue',
      parameters: {
        check_response_timeout_minutes: 60,
        grouping_strategy: 'ALLGREEN',
        max_entries_to_build: 5,
        max_entries_to_merge: 5,
        merge_method: 'SQUASH',
        min_entries_to_merge: 1,
        min_entries_to_merge_wait_minutes: 5,
      },
    },
    rules.signatures && { type: 'required_signatures' },
  ];
  return all.filter((rule) => rule !== false);
}
