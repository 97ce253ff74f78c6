// The results as two Markdown tables: each program, then each target.

import type { Pair, Result } from './measure.ts';

/** The targets for size and build time are about games near the budget. */
const NEAR_BUDGET = 11_000;

const saving = ({ ours, baseline }: Pair): number => 100 * (1 - ours / baseline);
const ratio = ({ ours, baseline }: Pair): number => ours / baseline;
const count = (value: number): string => Math.round(value).toLocaleString('en-US');
const both = (pair: Pair | undefined, format = count): string =>
  pair ? `${format(pair.ours)} / ${format(pair.baseline)}` : '';

const median = (values: number[]): number => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

const table = (heads: string[], rows: string[][]): string =>
  [heads, heads.map(() => '---'), ...rows].map(cells => `| ${cells.join(' | ')} |`).join('\n');

export const programTable = (results: Result[]): string =>
  table(
    [
      'Ours / baseline',
      'Minified',
      'Zip',
      'Smaller by',
      'Build, s',
      'Chromium, ms',
      'Firefox, ms',
      'Tables, MB',
      'Peak, MB',
    ],
    results.map(result => [
      result.name,
      count(result.scriptBytes),
      both(result.zipBytes),
      `${saving(result.zipBytes).toFixed(1)}%`,
      both(result.seconds, seconds => seconds.toFixed(1)),
      both(result.chromium),
      both(result.firefox),
      both(result.megabytes),
      both(result.peakMegabytes),
    ]),
  );

export interface Verdict {
  target: string;
  measured: string;
  /** Undefined when no measured program bears on the target. */
  met?: boolean;
}

export const judge = (results: Result[]): Verdict[] => {
  const games = results.filter(({ kind }) => kind === 'game');
  const fullGames = games.filter(({ zipBytes }) => zipBytes.baseline >= NEAR_BUDGET);
  const packSavings = results.filter(({ kind }) => kind === 'library').map(({ zipBytes }) => saving(zipBytes));
  const pairs = (name: 'chromium' | 'firefox' | 'peakMegabytes'): Pair[] =>
    results.flatMap(result => result[name] ?? []);
  const verdict = (target: string, values: number[], sense: 'least' | 'most', limit: number, unit: string): Verdict => {
    const worst = sense === 'least' ? Math.min(...values) : Math.max(...values);
    return {
      target: `${target}: at ${sense} ${limit}${unit}`,
      measured: values.length ? `${Number(worst.toPrecision(3))}${unit}` : '',
      met: values.length ? (sense === 'least' ? worst >= limit : worst <= limit) : undefined,
    };
  };
  const gameSavings = fullGames.map(({ zipBytes }) => saving(zipBytes));
  const speedUps = fullGames.map(({ seconds }) => 1 / ratio(seconds));
  return [
    verdict('Whole pipeline, on each game near 13 KB, smaller by', gameSavings, 'least', 12, '%'),
    verdict('`pack`, median, smaller by', packSavings.length ? [median(packSavings)] : [], 'least', 9, '%'),
    verdict('`pack`, each program, smaller by', packSavings, 'least', 7, '%'),
    verdict("Decode time in Chromium, of Roadroller's", pairs('chromium').map(ratio), 'most', 0.8, 'x'),
    verdict("Decode time in Firefox, of Roadroller's", pairs('firefox').map(ratio), 'most', 1, 'x'),
    verdict("Peak memory while decoding, of Roadroller's", pairs('peakMegabytes').map(ratio), 'most', 0.7, 'x'),
    verdict('`build` of a game near 13 KB, faster by', speedUps, 'least', 3, 'x'),
    verdict(
      'Games whose CRLF copy builds to other bytes',
      games.length ? [games.filter(game => !game.sameFromCrlf).length] : [],
      'most',
      0,
      '',
    ),
  ];
};

export const targetTable = (verdicts: Verdict[]): string =>
  table(
    ['Target', 'Measured', 'Result'],
    verdicts.map(({ target, measured, met }) => [
      target,
      measured,
      met === undefined ? 'not measured' : met ? 'met' : 'MISSED',
    ]),
  );
