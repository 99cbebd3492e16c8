import { isMap, isPair, isScalar, visit, type Document, type Node, type Scalar } from 'yaml';

/** Whether a setting could take this text as its value, or as an item of it. */
type Accepts = (key: string, text: string) => boolean;

const YAML_TYPE = /^tag:yaml\.org,2002:(?:str|seq|map|int|float|bool|null)$/;
const CLOSED_QUOTES = /\\.|'[^']*'|"(?:\\.|[^"\\])*"/g;

/** Reports values that YAML would silently change: `!` starts a tag, and ` #` starts a comment. */
export function yamlPitfalls(document: Document, source: string, accepts: Accepts): string[] {
  const problems = new Set<string>();
  const pairs = isMap(document.contents) ? document.contents.items : [];
  for (const pair of pairs) {
    const key = String(pair.key);
    visit(pair.value as Node | null, {
      Node(_place, node, path) {
        if (node.tag && !YAML_TYPE.test(node.tag)) {
          problems.add(
            `${key}: YAML reads a leading "!" as a tag, and drops it. Put the value in quotes.`,
          );
        } else if (isScalar(node) && node.type === 'PLAIN') {
          const parent = path.at(-1);
          const lead = isPair(parent) ? `${String(parent.key)}: ` : '';
          const lost = lostText(node, source, key.endsWith('-command'));
          if (lost && accepts(key, `${lead}${String(node.value)} ${lost}`.trim())) {
            problems.add(
              `${key}: YAML reads ${JSON.stringify(lost)} as the start of a comment, and drops it. Put the value in quotes. A comment goes after the value, with a space after its "#".`,
            );
          }
        }
      },
    });
  }
  return [...problems];
}

/** The first word of a comment that looks like more of the value: `#12`, or one inside a command's quotes. */
function lostText({ value, range }: Scalar, source: string, isCommand: boolean): string | null {
  const word = /^[ \t]*(#\S*)/.exec(source.slice(range?.[1]))?.[1];
  if (!word) return null;
  const inQuotes = isCommand && /['"]/.test(String(value).replace(CLOSED_QUOTES, ''));
  return inQuotes || /[^#]/.test(word) ? word : null;
}
