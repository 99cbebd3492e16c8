import type { Simulation } from '../github-sim/driver/simulation.js';
import { roles } from '../github-sim/world/accounts.js';
import { isUnfinished, resultOf } from '../github-sim/world/runs.js';
import type { Spec } from './in-process.js';
import { ciRunsOn } from './promises.js';

/** People and CI answer what they see, so a story reaches its end however its runs fare. */
export interface Story {
  name: string;
  world: Spec;
  react: (sim: Simulation) => void;
  isOver: (sim: Simulation) => boolean;
  /** The writes that GitHub sees, but for edits of the status comment. */
  writes: Record<string, number>;
  /** The requests to strike, where other stories strike the rest. */
  places?: RegExp;
}

export const NETWORK_FAILURE = {
  result: 'failure',
  log: 'npm error code ECONNRESET\nnpm error network aborted',
} as const;

export const isCiGoing = (sim: Simulation) =>
  ciRunsOn(sim, sim.pull().headSha).some((run) => isUnfinished(resultOf(run)));

const isFixed = (sim: Simulation) => sim.files()['src/total.js'].includes('sum = 0');
const wasRerun = ({ world }: Simulation) => world.runs.some(({ attempts }) => attempts.length > 1);

const repairAndMerge: Story = {
  name: 'repair and merge',
  world: {
    inputs: { 'apply-suggestions': 'copilot', merge: 'squash' },
    repo: { required_checks: ['test'], up_to_date: true },
    prs: [
      {
        body: 'Depends on #99',
        files: { 'src/total.js': 'let sum = 1;\nconst tax = 0;\nexport { sum, tax };\n' },
        reviews: [{ by: 'reviewer', state: 'CHANGES_REQUESTED', body: 'The sum is wrong.' }],
        threads: [
          { by: 'copilot', body: 'A sum starts at zero.\n```suggestion\nlet sum = 0;\n```' },
          { by: 'copilot', line: 3, body: 'Tax needs a module of its own.' },
        ],
        replies: [{ thread: 2, by: 'maintainer', body: '/babysit plan' }],
      },
    ],
  },
  react(sim) {
    const pull = sim.pull();
    if (isCiGoing(sim))
      sim.apply({ ci: { test: isFixed(sim) && !wasRerun(sim) ? NETWORK_FAILURE : 'success' } });
    if (pull.requested.includes(roles.copilot))
      sim.apply({ add: { reviews: [{ by: 'copilot' }] } });
    if (pull.requested.includes(roles.reviewer))
      sim.apply(
        { add: { reviews: [{ by: 'reviewer', state: 'APPROVED' }] } },
        { base: { files: { 'CHANGELOG.md': '# Changes\n' } } },
      );
    if (isFixed(sim) && pull.body && pull.comments.some(({ body }) => body.includes('@author')))
      sim.apply({ set: { body: '' } });
  },
  isOver: (sim) => sim.pull().state === 'MERGED',
  writes: {
    push: 1,
    'reply ending': 2,
    resolve: 2,
    'other issue': 1,
    // The reaction to the command, and the hiding of the mention.
    other: 2,
    'request-review copilot-pull-request-reviewer': 2,
    'request-review reviewer': 1,
    rerun: 1,
    'comment status': 1,
    'comment mention': 1,
    'update-branch': 1,
    merge: 1,
    'delete-branch': 1,
  },
};

const draftToQueue: Story = {
  name: 'draft to queue',
  world: {
    inputs: { 'agent-review': 'true', merge: 'squash' },
    repo: { merge_queue: true },
    prs: [
      {
        author: 'copilot-agent',
        assignees: ['maintainer'],
        draft: true,
        comments: [{ by: 'maintainer', body: '/babysit help' }],
      },
    ],
    agent: [{ verdict: { summary: 'It adds the feature.', findings: [] } }],
  },
  react(sim) {
    if (isCiGoing(sim)) sim.apply({ ci: { test: 'success' } });
    // A model wrote this PR, so it merges only once a person has seen its head.
    const { reviews, headSha } = sim.pull();
    if (!reviews.some(({ sha }) => sha === headSha))
      sim.apply({ add: { reviews: [{ by: 'maintainer', state: 'APPROVED' }] } });
  },
  isOver: (sim) => sim.pull().queued !== undefined,
  writes: {
    ready: 1,
    'edit-body': 1,
    merge: 1,
    'comment answer': 1,
    other: 1,
    'comment status': 1,
  },
};

const CORRECTED = 'The cart and the checkout change.';

const description: Story = {
  name: 'description',
  world: {
    prs: [
      {
        body: 'Only the cart changes.',
        comments: [
          { by: 'maintainer', body: '/babysit fix The description should name the checkout too.' },
        ],
      },
    ],
    agent: [{ note: 'Name the checkout too.', description: CORRECTED }],
  },
  react: () => undefined,
  isOver: (sim) => sim.pull().body === CORRECTED && sim.pull().comments.length > 2,
  writes: { 'edit-body': 1, 'comment ending': 1, other: 1, 'comment status': 1 },
};

const FIXED_RATE = 'exports.rate = 20;\n';

function inRepairJob(
  name: string,
  canModify: boolean,
  ending: Pick<Story, 'isOver' | 'writes'>,
): Story {
  const thread = { by: 'coderabbit', body: `\`\`\`suggestion\n${FIXED_RATE}\`\`\`` } as const;
  return {
    name,
    world: {
      inputs: { forks: 'approved', 'apply-suggestions': 'coderabbitai', 'review-bots': 'off' },
      prs: [
        {
          author: 'outsider',
          fork: true,
          maintainer_can_modify: canModify,
          files: { 'src/tax.js': 'exports.rate = 19;\n' },
          threads: [thread],
          reviews: [{ by: 'maintainer', state: 'APPROVED', body: '' }],
        },
      ],
    },
    react(sim) {
      if (isCiGoing(sim)) sim.apply({ ci: { test: 'success' } });
      const status =
        sim.pull().comments.find(({ body }) => body.includes('### babysit-pr'))?.body ?? '';
      if (status.includes('no writer has approved'))
        sim.apply({ add: { reviews: [{ by: 'maintainer', state: 'APPROVED', body: '' }] } });
      if (status.includes('left no result'))
        sim.apply({ add: { comments: [{ by: 'maintainer', body: '/babysit retry' }] } });
    },
    places: /workflows|runs\/ID\/(jobs|artifacts)|zip|artifact\)|reviews|git push|Comment/,
    ...ending,
  };
}

const forkIsPushed = inRepairJob('push to a fork', true, {
  isOver: (sim) => sim.files()['src/tax.js'] === FIXED_RATE,
  writes: { 'other dispatch': 1, push: 1, 'reply ending': 1, resolve: 1, 'comment status': 1 },
});

const forkIsOffered = inRepairJob('offer to a fork', false, {
  isOver: (sim) => sim.pull().threads.length > 1,
  writes: { 'other dispatch': 1, 'comment offer': 1, 'comment status': 1 },
});

export const STORIES = [repairAndMerge, draftToQueue, description, forkIsPushed, forkIsOffered];
