import { writeToRepository } from '../effects/perform.js';
import { Refusal } from '../github/failures.js';
import { findCloudAgent, type HandoffCandidate, readLabelledIssues } from '../github/handoff.js';
import { isLabelledByWriter, readDependency } from '../github/issues.js';
import { readViewer, Writers } from '../github/people.js';
import { readRepository } from '../github/repository.js';
import { parseDescription } from '../manifest/description.js';
import { UserError } from '../model/errors.js';
import { listOf } from '../text/words.js';
import { adoptSettings, type Host } from './host.js';

export interface Handoff {
  readonly issue: number;
  readonly outcome: 'assigned' | 'shadowed' | 'waiting' | 'refused';
  readonly reason: string;
}

/** Gives each labelled issue to Copilot's cloud agent, once, when all that it depends on is done. */
export async function handoff(host: Host): Promise<Handoff[]> {
  const { github } = host;
  const settings = adoptSettings(host, (await readRepository(github)).settingsFile);
  const label = settings['handoff-label'];
  if (label === null) {
    throw new UserError(
      'command: handoff needs handoff-label, the label of the issues to hand off.',
    );
  }
  const issues = (await readLabelledIssues(github, label)).filter(({ handedOff }) => !handedOff);
  if (issues.length === 0) return [];
  const agent = (await readViewer(github)).bot ? null : await findCloudAgent(github);
  if (agent === null) {
    throw new UserError(
      "command: handoff needs github-token to be a user's token, of someone who may use Copilot's cloud agent here.",
    );
  }

  const writers = new Writers(github);
  const handOff = async (issue: HandoffCandidate): Promise<Omit<Handoff, 'issue'>> => {
    if (!github.pace.allowsMore()) {
      return { outcome: 'waiting', reason: 'It is left to the next run.' };
    }
    // The label approves the text, so a writer must have added it after any outsider's edit.
    const labelings = issue.labelings.filter(
      (one) => one.label.name.toLowerCase() === label.toLowerCase(),
    );
    if (!(await isLabelledByWriter({ ...issue, labelings }, writers))) {
      return { outcome: 'waiting', reason: 'No writer has labelled it as it now stands.' };
    }
    const open = [];
    for (const number of parseDescription(issue.body).dependsOn) {
      if ((await readDependency(github, number)).state !== 'done') open.push(`#${number}`);
    }
    if (open.length > 0) return { outcome: 'waiting', reason: `It depends on ${listOf(open)}.` };
    const assignees = [...issue.assignees.map(({ id }) => id), agent];
    try {
      const write = { kind: 'assign', issue: issue.id, assignees } as const;
      return (await writeToRepository(host, settings, write)).shadowed
        ? { outcome: 'shadowed', reason: 'Live mode would assign it to Copilot.' }
        : { outcome: 'assigned', reason: 'Assigned to Copilot.' };
    } catch (error) {
      if (error instanceof Refusal) return { outcome: 'refused', reason: error.message };
      throw error;
    }
  };
  const results = [];
  for (const issue of issues) results.push({ issue: issue.number, ...(await handOff(issue)) });
  return results;
}
