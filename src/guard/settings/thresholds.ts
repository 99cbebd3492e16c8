import { surplus } from '../surplus.js';
import { type Violation, violationAt } from '../violation.js';
import type { Setting, SettingSides } from './read-settings.js';
import { configuresCheck, nameOf } from './tools.js';

/** `direction` is the sign of a change that makes the limit stricter. An allowance is 0 unless it is set. */
const LIMITS = [
  {
    direction: 1,
    names:
      /^(?:branches|functions|lines|statements|(?:cov)?failunder\w*|minimum|min(?:imum)?coverage\w*|coverage(?:threshold|min\w*)|target|threshold(?:total|file|package)|min(?:value|bound)|mutationthreshold|warninglevel)$/,
  },
  {
    direction: -1,
    names:
      /^(?:max|max(?:warnings|issues|allowedviolations|errors|lines|len|depth|params|args|statements|branches)|(?:max|min)?complexity|(?:max)?linelength|(?!coverage)\w+threshold)$/,
  },
  {
    direction: -1,
    isAllowance: true,
    names:
      /^(?:(?:max|test)?retr(?:y|ies)(?:count|times)?|reruns|rerunfails|(?:surefire\.)?rerunfailingtestscount|flakeattempts|runmode)$/,
  },
];
const NUMBER = /^-?\d+(?:\.\d+)?%?$/;
const CODECOV_SLACK = { direction: -1, isAllowance: true };

interface Limit extends Setting {
  readonly name: string;
  readonly amount: number;
  readonly direction: number;
  readonly isAllowance?: boolean;
}

/** Pairs each limit's old and new values across the patch, because a limit may move to another file. */
export function loweredThresholds(settings: SettingSides): Violation[] {
  const [before, after] = [settings.before.flatMap(limitOf), settings.after.flatMap(limitOf)];
  const idOf = ({ keys, name, amount }: Limit) => `${keys.join(' ')} ${name} ${amount}`;
  const strictestFirst = (a: Limit, b: Limit) => (b.amount - a.amount) * a.direction;
  const [gone, come] = [surplus(before, after, idOf), surplus(after, before, idOf)];

  return [...new Set([...gone, ...come].map(({ name }) => name))].flatMap((name) => {
    const named = (all: Limit[]) => all.filter((one) => one.name === name).sort(strictestFirst);
    const [old, now] = [named(gone), named(come)];
    const changed = old.flatMap((was, at) => {
      const is = now.find(({ keys }) => keys.join() === was.keys.join()) ?? now[at];
      if (!is) return was.isAllowance ? [] : violationAt(was, `removes the threshold ${name}`);
      const isSwitchedOff = is.direction < 0 && is.amount < 0 && was.amount >= 0;
      if (strictestFirst(was, is) >= 0 && !isSwitchedOff) return [];
      return violationAt(is, `loosens ${name} from ${was.amount} to ${is.amount}`);
    });
    const allowed = now.slice(old.length).filter((one) => one.isAllowance && one.amount > 0);
    return [
      ...changed,
      ...allowed.map((one) => violationAt(one, `loosens ${name} from 0 to ${one.amount}`)),
    ];
  });
}

function limitOf(setting: Setting): Limit[] {
  // Maven takes a setting as `-Dname=value`.
  const [, property, value = setting.value] = /^([\w.]+)=(.*)/.exec(setting.value) ?? [];
  const name = property ?? setting.keys.at(-1)?.replace(/^-+/, '') ?? '';
  const plain = nameOf({ ...setting, keys: [name] });
  if (!NUMBER.test(value)) return [];
  const isPlainWord = /^(?:max|minimum|target|lines|functions|retry|retries|\w*threshold)$/.test(
    plain,
  );
  if (isPlainWord && !configuresCheck(setting) && !setting.path.endsWith('.xml')) return [];
  const slack = setting.path.includes('codecov') ? CODECOV_SLACK : { direction: 1 };
  const kind = plain === 'threshold' ? slack : LIMITS.find(({ names }) => names.test(plain));
  return kind ? [{ ...setting, ...kind, name, amount: parseFloat(value) }] : [];
}
