import type { Finding } from '../../model/finding.js';
import type { Thread } from '../../model/snapshot.js';
import { withoutCommands } from '../../posts/command.js';
import { isOnlyHold } from '../../posts/hold.js';
import { isPraise } from '../../posts/praise.js';
import { textOf } from '../core/commands.js';
import { isHarmless } from '../reading/readings.js';
import { sinceLastPerson } from '../repair/attempts.js';
import { findingIn, hasApprovedSince, hasAuthorAnswered, type Voices } from './post-words.js';
import { readRemarks } from './read-remarks.js';

/** Words after `fix` that only point at what is open. */
const NO_REQUEST =
  /^(\W|\b(please|pls|it|this|that|these|those|them|all|everything|the|ci|now|again|thanks)\b)*$/i;

/** What people said outside the findings' threads: requests for changes, `fix TEXT`, remarks and holds. */
export function inPeoplesPosts(voices: Voices, threads: readonly Thread[]): Finding[] {
  const requests = changeRequests(voices);
  return [...requests, ...fixRequests(voices, threads), ...readRemarks(voices, requests)];
}

/** A body asks for changes until its reviewer approves, or the author has pushed or answered. */
function changeRequests(voices: Voices): Finding[] {
  const { snapshot, commands } = voices;
  const { reviews, commits } = snapshot;
  const lastByPerson = commits.length - sinceLastPerson(commits).length - 1;
  return reviews
    .filter(
      ({ state, byWriter, author }) => state === 'changes-requested' && byWriter && !author.bot,
    )
    .filter(
      ({ commit }) => commits.findIndex(({ sha }) => sha === commit) >= Math.max(lastByPerson, 0),
    )
    .filter(
      (review) =>
        !isHarmless(voices, review) &&
        !hasApprovedSince(snapshot, review) &&
        !hasAuthorAnswered(voices, review.at),
    )
    .map((review) => ({
      review,
      text: commands.some(({ comment }) => comment.id === review.id)
        ? withoutCommands(review.body)
        : review.body,
    }))
    .filter(({ text }) => text.trim() !== '' && !isPraise(text) && !isOnlyHold(text))
    .map(({ review, text }) => findingIn(review, 'changes', text));
}

function fixRequests({ commands }: Voices, threads: readonly Thread[]): Finding[] {
  return commands
    .filter(
      (command) => command.verb === 'fix' && command.id === null && !NO_REQUEST.test(command.text),
    )
    .filter(({ thread }) => !(thread && threads.includes(thread)))
    .map((command, index, all) => ({
      ...findingIn(
        command.comment,
        'request',
        textOf(command),
        index - all.findIndex(({ comment }) => comment === command.comment),
      ),
      path: command.thread?.path ?? null,
      line: command.thread?.range?.startLine ?? null,
    }));
}
