import { posix } from 'node:path';
import { parseDescription } from '../../manifest/description.js';
import { parseManifest } from '../../manifest/manifest.js';
import { amend, synthesize } from '../../manifest/synthesis.js';
import { isCloudAgent } from '../../model/actor.js';
import type { Note } from '../../model/entry.js';
import { UserError } from '../../model/errors.js';
import type { Manifest } from '../../model/manifest.js';
import { withoutSection } from '../../posts/description-section.js';
import { textOf } from '../core/commands.js';
import type { ManifestSource, RuleContext } from '../core/context.js';
import { literalGlob } from '../core/globs.js';
import { rightsOf } from '../core/rights.js';
import type { Voices } from '../findings/post-words.js';

/** Uses the named Manifest, else the one on record, else one synthesized from the PR. */
export function findManifest(ctx: Voices): ManifestSource {
  const { commands, record } = ctx;
  const recorded = record.manifest;
  const named = namedPath(ctx);
  const path = named ?? recorded?.path ?? null;
  const unread = { manifest: null, path, missing: false, notes: [] };
  if (named === undefined) return unread;
  const text = named === null ? null : readFile(ctx, named);
  if (text === undefined) return unread;
  if (named !== null && text === null && recorded?.path !== named) {
    return { ...unread, missing: true };
  }

  const given = named !== null && text !== null ? parseNamed(named, text) : recorded?.manifest;
  if (given instanceof UserError) return { ...unread, error: given };
  const original = given ?? synthesizeFor(ctx);
  if (!original) return unread;

  const amends = commands.filter(({ verb }) => verb === 'amend');
  const amendments = new Map([
    ...Object.entries(record.amendments),
    ...amends.map((command) => {
      const place = amends.filter(({ comment }) => comment === command.comment).indexOf(command);
      return [command.comment.id + (place > 0 ? `#${place}` : ''), textOf(command)] as const;
    }),
  ]);
  // Without an agent nothing reads a synthesized Manifest, so it is not recorded yet.
  const worthKeeping = path !== null || ctx.settings.agent !== 'none';
  const notes: Note[] = [
    ...(worthKeeping ? [{ type: 'manifest', path, manifest: original } as const] : []),
    ...[...amendments].map(([command, text]) => ({ type: 'amendment', command, text }) as const),
  ];
  const gates = path === null && !ctx.settings['agent-review'] ? [] : original.gates;
  const manifest = [...amendments.values()].reduce(amend, { ...original, gates });
  return { manifest, path, missing: false, notes };
}

export function protectedPathsOf({ settings, manifest }: RuleContext): string[] {
  return [
    ...settings['protected-paths'],
    ...(manifest.path ? [`/${literalGlob(manifest.path)}`] : []),
  ];
}

/** Whether the title and description come from a writer or the cloud agent. */
export function isDescriptionTrusted(ctx: Voices): boolean | undefined {
  const { author, id } = ctx.snapshot.pr;
  // It quotes release notes, also where the bot runs under a writer's account.
  if (rightsOf(ctx).isDependencyPr) return false;
  return author.bot
    ? isCloudAgent(author)
    : ctx.know('permission', { login: author.login, text: id });
}

function namedPath(ctx: Voices): string | null | undefined {
  const { manifestPath } = parseDescription(withoutSection(ctx.snapshot.pr.body));
  const trusted = manifestPath !== null && isDescriptionTrusted(ctx);
  if (trusted === undefined) return undefined;
  const path = trusted ? manifestPath : ctx.settings.manifest;
  return path && posix.normalize(path);
}

function readFile(ctx: Voices, path: string): string | null | undefined {
  const { know, snapshot } = ctx;
  const inWorkspace = know('workspace-file', { path });
  // An outsider's head must not be able to hand us a Manifest, or break the run with one.
  const head = rightsOf(ctx).trustsBranch ? snapshot.head.sha : snapshot.base.sha;
  return inWorkspace === null ? know('head-file', { head, path }) : inWorkspace;
}

function parseNamed(path: string, text: string): Manifest | UserError {
  try {
    return parseManifest(text);
  } catch (error) {
    if (error instanceof UserError) return new UserError(`${path}: ${error.message}`);
    throw error;
  }
}

function synthesizeFor(ctx: Voices): Manifest | undefined {
  const { pr } = ctx.snapshot;
  const description = { title: pr.title, body: withoutSection(pr.body) };
  // Unless the agent reviews, only a repair reads what was synthesized, and a repair opens the journal.
  const isUnused = !ctx.isJournalOpen && !ctx.settings['agent-review'];
  if (ctx.settings.agent === 'none' || !rightsOf(ctx).trustsBranch || isUnused) {
    return synthesize(null, []);
  }
  const trusted = isDescriptionTrusted(ctx);
  const issues = ctx.know('linked-issues', { pr: pr.number });
  return trusted === undefined || !issues
    ? undefined
    : synthesize(trusted ? description : null, issues);
}
