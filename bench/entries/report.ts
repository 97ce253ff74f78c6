// The distribution of the results, and each fault by name.

import type { Finding } from '../../tools/check/findings.ts';
import { formatCount } from '../../tools/shared/figures.ts';
import type { Result } from './measure.ts';
import { MOSTLY_CODE, NEAR_LIMIT } from './sample.ts';

type Test = (result: Result) => boolean;

const failures = ({ report }: Result): Finding[] => report?.failures ?? [];
const isDifference = ({ rule, already }: Finding): boolean => rule === 'same' || !already;

const isRefused: Test = ({ bytesAfter }) => bytesAfter === undefined;
const isLarger: Test = ({ bytesAfter = 0, bytesBefore }) => bytesAfter > bytesBefore;
const differs: Test = result => failures(result).some(isDifference);
const isSame: Test = result => !!result.isUnchanged || (result.report?.rules.same === 'passed' && !differs(result));
const isUndecided: Test = result => !isRefused(result) && !differs(result) && !isSame(result);
const hadFault: Test = result => failures(result).some(finding => !isDifference(finding));
const isNearLimit: Test = ({ bytesBefore }) => bytesBefore >= NEAR_LIMIT;

/** Whether there is anything about an entry for a person to read. */
export const hasFailed: Test = result => !isSame(result) || isLarger(result) || hadFault(result);

const OUTCOMES: [string, Test][] = [
  ['Refused', isRefused],
  ['Larger', isLarger],
  ['Behave differently', differs],
  ['Behave the same', isSame],
  ['Could not be compared to the end', isUndecided],
  ['Fail `check` as submitted', hadFault],
];

const GROUPS: { title: string; has: Test; target?: number }[] = [
  { title: 'All', has: () => true },
  { title: 'Near the limit', has: isNearLimit },
  {
    title: 'Near the limit, Roadroller',
    has: result => isNearLimit(result) && result.packer === 'Roadroller',
    target: 12,
  },
  {
    title: 'Near the limit, no packer, mostly code',
    has: result => isNearLimit(result) && result.packer === 'none' && result.codeShare! >= MOSTLY_CODE,
    target: 20,
  },
];

const bytesSaved = ({ bytesBefore, bytesAfter = bytesBefore }: Result): number => bytesBefore - bytesAfter;
const percentSaved = (result: Result): number => (100 * bytesSaved(result)) / result.bytesBefore;

const quantile = (values: number[], share: number): number => {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
};

const table = (heads: string[], rows: unknown[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map(cells => `| ${cells.join(' | ')} |`).join('\n');

/** One line for the entry, and one for each thing that is wrong with it. */
export const describeResult = (result: Result): string => {
  const { name, bytesBefore, bytesAfter, error, report } = result;
  const sizes = bytesAfter ? `${bytesBefore} to ${bytesAfter} B, ${percentSaved(result).toFixed(1)}%` : 'refused';
  const doubts = report?.warnings.filter(({ rule }) => rule === 'same') ?? [];
  const lines = [...failures(result), ...doubts].map(
    ({ level, rule, already, message }) => `${already ? 'old ' : ''}${level}, ${rule}: ${message}`,
  );
  // An entry chooses the text of its errors.
  const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ').slice(0, 600);
  return [`${name}: ${sizes}`, ...(error ? [error] : []), ...lines].map(printable).join('\n    ');
};

export const summarise = (results: Result[]): { text: string; missed: string[] } => {
  const groups = GROUPS.map(group => ({ ...group, members: results.filter(group.has) })).filter(
    ({ members }) => members.length,
  );
  const outcomes = table(
    [`Of ${results.length} entries`, 'Count'],
    OUTCOMES.map(([title, has]) => [title, results.filter(has).length]),
  );
  const savings = table(
    ['Smaller by', 'Entries', 'Least', 'Lower quartile', 'Median', 'Upper quartile', 'Most', 'Median, bytes'],
    groups.map(({ title, members }) => [
      title,
      members.length,
      ...[0, 0.25, 0.5, 0.75, 1].map(share => `${quantile(members.map(percentSaved), share).toFixed(1)}%`),
      formatCount(Math.round(quantile(members.map(bytesSaved), 0.5))),
    ]),
  );
  const missed = [
    ...OUTCOMES.filter(([, has]) => [isRefused, isLarger, differs].includes(has) && results.some(has)).map(
      ([title]) => title,
    ),
    ...groups
      .filter(({ members, target }) => target && quantile(members.map(percentSaved), 0.5) < target)
      .map(({ title, target }) => `${title} (${target}%)`),
  ];
  return { text: [...results.filter(hasFailed).map(describeResult), '', outcomes, '', savings].join('\n'), missed };
};
