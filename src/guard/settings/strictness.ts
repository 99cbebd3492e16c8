import { surplus } from '../surplus.js';
import { type Violation, violationAt } from '../violation.js';
import type { Setting, SettingSides } from './read-settings.js';
import { configuresCheck, nameOf } from './tools.js';

/** Switches that make a check stricter when they are on. */
const STRICT =
  /^(?:strict\w*|alwaysstrict|no(?:implicit|unused|unchecked|fallthrough)\w+|noemitonerror|exactoptionalpropertytypes|useunknownincatchvariables|checkjs|disallow\w+|warn(?:unused|return|redundant|unreachable|no)\w+|checkuntypeddefs|xfailstrict|failon(?:error|warning|violation)s?|failciiferror|haltonfailure|abortonerror|checkcoverage|forbidonly|(?:all|treat)?warningsaserrors)$/;
/** Switches that make a check laxer when they are on. */
const LAX =
  /^(?:skiplibcheck|nocheck|allowunreachablecode|ignore(?:builderrors|duringbuilds|missingimports|failures|outcome)|passwithnotests|dangerouslyignoreunhandlederrors|allowuntyped\w+|skip(?:tests|its)|maven\.test\.(?:skip|failure\.ignore)|(?:checkstyle|jacoco|pmd|spotbugs)\.skip|(?:is)?(?:testfailureignore|ignorefailures)|continueonerror|allowfailure|softfail)$/;
/** Names so common that they only count in a check's own settings. */
const LAX_IN_CHECK = /^(?:skip|informational|disableall|ignoreerrors?)$/;
const STRICT_IN_CHECK = /^(?:enabled|istestproject)$/;

const HAS_RULES = /lint|biome|pyright|clippy|rules|severity|typecheckingmode|filterwarnings/i;
const STRICT_LEVEL = /^(?:error|deny|forbid|strict)$/i;
const LAX_LEVEL = /^(?:off|allow|none|silent)$/i;

interface Switch extends Setting {
  readonly name: string;
  readonly isStrict: boolean;
}

export function loosenedStrictness(settings: SettingSides): Violation[] {
  const [before, after] = [settings.before.flatMap(switchOf), settings.after.flatMap(switchOf)];
  const idOf = ({ name, isStrict }: Switch) => `${name} ${isStrict}`;
  const laxer = surplus(after, before, idOf).filter(({ isStrict }) => !isStrict);
  // A switch that is turned off is in both lists, but is reported only once.
  const dropped = surplus(before, after, idOf).filter(
    ({ name, isStrict }) => isStrict && !laxer.some((one) => one.name === name),
  );
  const report = (what: string) => (one: Switch) =>
    violationAt(one, `${what} (${one.name}: ${one.value})`);
  return [
    ...laxer.map(report('loosens a check')),
    ...dropped.map(report('drops a strict setting')),
  ];
}

function switchOf(setting: Setting): Switch[] {
  const { path, keys, value } = setting;
  const plain = nameOf(setting);
  const isOn = /^(?:true|yes)$/i.test(value);
  const isOff = /^(?:false|no)$/i.test(value);
  const name = (/^(?:level|enabled)$/.test(plain) ? keys.at(-2) : keys.at(-1)) ?? '';
  const as = (isStrict: boolean) => [{ ...setting, name, isStrict }];

  if (STRICT.test(plain) && (isOn || isOff)) return as(isOn);
  if (LAX.test(plain)) return isOff ? [] : as(false);
  if (isOn && LAX_IN_CHECK.test(plain) && configuresCheck(setting)) return as(false);
  if (isOff && STRICT_IN_CHECK.test(plain) && configuresCheck(setting)) return as(false);
  if (path.includes('codecov') && keys.includes('status') && (isOff || value === 'off')) {
    return as(false);
  }
  if (!HAS_RULES.test([path, ...keys].join(' '))) return [];
  // ESLint also writes its levels as numbers.
  const isNumbered = keys.at(-2) === 'rules' && !/["']\s*,\s*\d/.test(setting.quote);
  if (STRICT_LEVEL.test(value) || (isNumbered && value === '2')) return as(true);
  const isRuleOff = (isNumbered && value === '0') || (isOff && plain.startsWith('report'));
  return LAX_LEVEL.test(value) || isRuleOff ? as(false) : [];
}
