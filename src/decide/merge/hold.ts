import { saysNotYet } from '../../posts/title.js';
import { listOf } from '../../text/words.js';
import type { Rule, Sources } from '../core/context.js';
import { waiting } from '../core/verdicts.js';

export const hold: Rule = {
  name: 'Hold',
  evaluate(ctx) {
    const labels = holdLabelsOf(ctx);
    return [
      ...(saysNotYet(ctx.snapshot.pr.title)
        ? [waiting('author', 'The title says that the PR is not to be merged yet.')]
        : []),
      ...(labels.length > 0
        ? [waiting('maintainers', `The PR is labelled ${listOf(labels)}.`)]
        : []),
    ];
  },
};

export function holdLabelsOf({ snapshot, settings }: Sources): string[] {
  const listed = settings['hold-labels'].map(normalise);
  return snapshot.pr.labels.filter((label) =>
    [label, ...label.split(/[/:]/)].some((part) => listed.includes(normalise(part))),
  );
}

/** Case and punctuation are ignored, unless nothing would be left, as with an emoji. */
function normalise(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\d]/gu, '') || label;
}
