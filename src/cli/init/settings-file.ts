import { stringify } from 'yaml';
import type { Settings } from '../../model/settings.js';
import { listOf, oneLine } from '../../text/words.js';
import { COMMAND_SETTINGS, type Project } from '../project/project.js';

const SCHEMA =
  '# yaml-language-server: $schema=https://raw.githubusercontent.com/org/babysit-pr/v1/docs/settings.schema.json';
const MODES = {
  shadow: `# Writes nothing to the repository. Each run's summary shows what it would have written.
# Change this to live once you like what you see.`,
  live: '# With shadow, it would write nothing to the repository.',
};
const PURPOSES = {
  'setup-command': 'Installs the dependencies.',
  'fix-command': 'Formats the code, and is tried before any model.',
  'verify-command': 'Must pass on a patch before it is pushed.',
};

/** `chosen` are the settings that a person gave. They take the place of any guess. */
export function settingsFile(project: Project, chosen: Partial<Settings>): string {
  const { mode = 'shadow', select = ['label:babysit'], ...rest } = chosen;
  const commands = COMMAND_SETTINGS.filter((name) => !(name in rest)).map((name) => {
    const guesses = project.commands[name];
    const why =
      project.replays && name !== 'fix-command'
        ? `None is needed${name === 'setup-command' ? ' without a Manifest' : ''}, since CI's own jobs are replayed.`
        : 'None was found.';
    if (guesses.length === 0) return `# ${PURPOSES[name]} ${why}\n# ${name}:\n`;
    const sources = oneLine(listOf([...new Set(guesses.map(({ source }) => source))]), 400);
    const script = guesses.map(({ command }) => command).join('\n');
    return `# ${PURPOSES[name]} From ${sources}.\n${yaml({ [name]: script })}`;
  });
  const general = yaml({ mode, select: select.length === 1 ? select[0] : select, ...rest });
  return [`${SCHEMA}\n`, `${MODES[mode]}\n${general}`, ...commands].join('\n');
}

function yaml(values: object): string {
  return stringify(values, { singleQuote: true, lineWidth: 0 });
}
