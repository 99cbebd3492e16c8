import { canWrite, roles } from '../github-sim/world/accounts.js';
import type { Post, Pull } from '../github-sim/world/entities.js';
import { type BotRole, BOTS, CUES, HOLD, madeUpWordIn, PRAISE } from './sayings.js';

/** What writers have commanded, in order: each line outside a code fence that begins with the name. */
export function commandsOn({ comments, threads }: Pull) {
  const posts: Post[] = [...comments, ...threads.flatMap((thread) => thread.comments)];
  return posts
    .filter(({ author }) => canWrite(author))
    .sort((a, b) => a.id - b.id)
    .flatMap((post) =>
      [...post.body.replace(/^```[^]*?^```/gm, '').matchAll(/^\/babysit +(\w+) *(\S*)/gm)].map(
        ([, verb, id]) => ({ verb, id, post }),
      ),
    );
}

/** Whether a writer has said `/babysit merge` after that time. */
export const hasGoAhead = (pull: Pull, since: number) =>
  commandsOn(pull).some(({ verb, post }) => verb === 'merge' && post.createdAt > since);

export const offersGoAhead = ({ comments }: Pull) =>
  comments.some(
    ({ author, body }) => author === roles.app && /#### Questions[^]*\/babysit merge/.test(body),
  );

/** The ids in the status comment, each with the lines that stand by it. */
export function itemsOn({ comments }: Pull) {
  return comments
    .filter(({ author }) => author === roles.app)
    .flatMap(({ body }) => body.replaceAll('\\', '').split(/\n(?=[-*|] |\*\*|#)/))
    .flatMap((text) => {
      const [id] = /\bf-[0-9a-f]{6}\b/.exec(text) ?? [];
      return id ? [{ id, text }] : [];
    });
}

/** The comments and review bodies on the PR itself, outside its threads. */
const talkOn = ({ comments, reviews }: Pull): Post[] =>
  [...comments, ...reviews.filter(({ state }) => state !== 'PENDING')].filter(({ body }) => body);

/** An edit opens a post again. */
export const saidAt = ({ edit, createdAt }: Post) => edit?.at ?? createdAt;

function hasWords({ body }: Post) {
  const text = body.replace(/^\/babysit .*/gm, '').trim();
  return text !== '' && !PRAISE.includes(text);
}

/** Whether a post must be ended before a merge. */
export const isHeard = (pull: Pull, post: Post) =>
  (canWrite(post.author) || post.author === pull.author) && hasWords(post);

/** What was said outside the threads: by writers, by the author, and in the review of an unknown bot. */
export const postsOn = (pull: Pull): Post[] => [
  ...(pull.body.includes(HOLD) ? [pull] : []),
  ...talkOn(pull).filter((post) => isHeard(pull, post)),
  ...pull.reviews.filter((review) => review.author === roles['lint-bot'] && hasWords(review)),
];

/** What has no fixed phrase, and so counts only where a model reads the posts. */
export const postsForAModel = (pull: Pull): Post[] => [
  ...(pull.body.includes(CUES.hold) ? [pull] : []),
  ...pull.comments.filter(
    ({ author, body }) =>
      author === roles['lint-bot'] && [CUES.request, CUES.hold].some((cue) => body.includes(cue)),
  ),
];

/** `listed` holds each id that the status comment has ever shown, with what it quoted there. */
export function isEnded(
  pull: Pull,
  post: Post,
  listed: ReturnType<typeof itemsOn>,
  isHarmless: (post: Post) => boolean,
) {
  const since = saidAt(post);
  const approvals = pull.reviews.filter(
    (review) =>
      review.state === 'APPROVED' &&
      ![review, ...review.comments].some((it) => hasWords(it) && !isHarmless(it)),
  );
  const labellings = pull.events.filter(
    ({ type, label }) => type === 'LabeledEvent' && label === 'babysit',
  );
  const isSignedOff = [
    ...approvals.map(({ author, createdAt }) => ({ actor: author, createdAt })),
    ...labellings,
  ].some(
    ({ actor, createdAt }) =>
      canWrite(actor) && createdAt > since && [actor, pull.author].includes(post.author),
  );
  const quote = madeUpWordIn(post.body) ?? post.body.split('\n').at(-1)!;
  const isDropped = commandsOn(pull).some(
    ({ verb, id, post: command }) =>
      verb === 'drop' &&
      command.createdAt > since &&
      listed.some((item) => item.id === id && item.text.includes(quote)),
  );
  return isHarmless(post) || isSignedOff || isDropped || hasGoAhead(pull, since);
}

export const hasBotReviewedHead = (pull: Pull, bot: BotRole | 'copilot') =>
  pull.reviews.some(
    ({ author, sha, comments }) =>
      author === roles[bot] && sha === pull.headSha && (bot === 'copilot' || comments.length > 0),
  ) ||
  talkOn(pull).some(({ author, body }) => author === roles[bot] && body.includes(pull.headSha));

/** Where a bot stands with the head, by the last thing that it said. Undefined if it never spoke. */
export function standingOf(pull: Pull, bot: BotRole) {
  const { says } = BOTS[bot];
  const said = [
    ...talkOn(pull)
      .filter(({ author }) => author === roles[bot])
      .map(({ body, edit, createdAt }) => ({
        state:
          Object.entries(says).find(
            ([, text]) => text.replace('$HEAD', pull.headSha) === body,
          )?.[0] ?? 'behind',
        at: edit?.at ?? createdAt,
      })),
    ...pull.reviews
      .filter(({ author, comments }) => author === roles[bot] && comments.length > 0)
      .map(({ sha, createdAt }) => ({
        state: sha === pull.headSha ? 'reviewed' : 'behind',
        at: createdAt,
      })),
    ...pull.reactions
      .filter(({ by, content }) => by === roles[bot] && content === 'EYES')
      .map(({ at }) => ({ state: 'reviewing', at })),
  ].sort((a, b) => a.at - b.at);
  const hasReviewed = said.some(({ state }) => ['clean', 'reviewed'].includes(state));
  return hasReviewed ? 'reviewed' : said.at(-1)?.state;
}
