import type { Manifest, ManifestGate } from '../model/manifest.js';
import { acceptanceList } from './description.js';
import { parseManifest } from './manifest.js';

interface TitledText {
  readonly title: string;
  readonly body: string;
}

const THIN_DESCRIPTION_WORDS = 12;
const MAX_TEXT = 8000;

/** Builds a Manifest from text by people with write access. Any other description is passed as null. */
export function synthesize(
  description: TitledText | null,
  issues: readonly (TitledText & { readonly number: number })[],
): Manifest {
  const texts = [
    description?.body ?? '',
    ...issues.map(({ number, title, body }) => `Issue ${number}: ${title}\n\n${body}`),
  ];
  const problem = texts
    .map((text) => text.trim().slice(0, MAX_TEXT))
    .filter(Boolean)
    .join('\n\n');
  const thin = problem.split(/\s+/).length < THIN_DESCRIPTION_WORDS;
  return {
    title: description?.title ?? issues[0]?.title ?? 'The change that the diff shows',
    problem,
    appetite: '',
    outOfBounds: '',
    guidance: '',
    assumptions: thin
      ? ['The description is thin, so the title and the diff stand for the intent.']
      : [],
    gates: issues.flatMap(({ number, body }) =>
      acceptanceList(body).map((text, index) => ({
        id: `AC-${number}.${index + 1}`,
        title: text,
        body: text,
        why: null,
        check: { by: 'judgment' as const },
      })),
    ),
  };
}

const GATE_AMENDMENT =
  /^[#\s*_`]*(INV|AC)\p{Pd}(G?\d+(?:\.\d+)*)(?![a-z\d]|\.\d)(?:[*_`]+(?![\w.]))?[\s:.\p{Pd}]*([^\s:.\p{Pd}][^]*)?$/iu;

/** Text that starts with a gate's id adds or replaces that gate. Any other text adds to the intent. */
export function amend(manifest: Manifest, text: string): Manifest {
  const [, prefix, number, body] = GATE_AMENDMENT.exec(text) ?? [];
  if (!prefix || !number || !body) {
    return { ...manifest, problem: `${manifest.problem}\n\nAmendment: ${text}`.trim() };
  }
  const id = `${prefix}-${number}`.toUpperCase();
  const replaces = manifest.gates.some((old) => old.id === id);
  const title = replaces ? 'as amended' : 'added by amendment';
  const gate: ManifestGate = { id, title, body, why: null, check: checkOf(id, body) };
  const gates = replaces
    ? manifest.gates.map((old) => (old.id === id ? gate : old))
    : [...manifest.gates, gate];
  return { ...manifest, gates };
}

/** An amendment that does not parse is no error, since nobody can correct it later. The model judges that gate. */
function checkOf(id: string, body: string): ManifestGate['check'] {
  const kind = /(deterministic|judge?ment) gate\W*$/i.test(body) ? '' : 'Deterministic gate.';
  try {
    const [gate] = parseManifest(
      `# Definition: Amendment\n\n## ${id} — Amended\n\n${body}\n\n${kind}`,
    ).gates;
    return gate?.check ?? { by: 'judgment' };
  } catch {
    return { by: 'judgment' };
  }
}
