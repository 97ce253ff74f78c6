// The sizes as text for a terminal: each group with its files, then the costliest functions.

import colors from 'picocolors';
import { formatChange, GROUP_TITLES, type Group, groupParts, rankFunctions, type Sizes, sum } from './types.ts';

const BAR_WIDTH = 20;
const PAINTS: Record<Group, (text: string) => string> = {
  game: colors.yellow,
  engine: colors.cyan,
  packages: colors.magenta,
  overhead: colors.gray,
};

/** A name comes from the user's files, and must not steer the terminal. */
const printable = (name: string): string => name.replace(/\p{Cc}/gu, '?');

export const formatTable = ({ parts, zipBytes }: Sizes, top: number): string => {
  const functions = rankFunctions(parts).slice(0, top);
  const names = [...parts.map(part => part.name), ...functions.map(({ cost }) => cost.name)];
  const nameWidth = Math.min(48, Math.max(20, ...names.map(name => name.length + 2)));
  const largest = Math.max(...parts.map(part => part.bytes));
  const compared = parts.some(part => part.change !== undefined);
  const columns = (name: string, bytes: string, share: string): string =>
    `${printable(name).padEnd(nameWidth)} ${bytes.padStart(7)} ${share.padStart(6)}`;
  const row = (name: string, bytes: number): string =>
    columns(name, Math.round(bytes).toLocaleString('en-US'), `${((bytes / zipBytes) * 100).toFixed(1)}%`);
  const changeCell = (change = 0): string =>
    compared ? (change > 0 ? colors.red : colors.green)(formatChange(change).padStart(8)) : '';

  const lines = [colors.dim(columns('', 'bytes', 'share') + (compared ? '  change' : ''))];
  for (const { group, bytes, parts: own } of groupParts(parts)) {
    lines.push(colors.bold(row(GROUP_TITLES[group], bytes)) + changeCell(sum(own.map(part => part.change ?? 0))));
    for (const part of own) {
      const bar = PAINTS[group]('■'.repeat(Math.max(0, Math.round((part.bytes / largest) * BAR_WIDTH))));
      lines.push(`${row(`  ${part.name}`, part.bytes)}${changeCell(part.change)}  ${bar}`);
    }
    lines.push('');
  }
  if (functions.length) lines.push(colors.bold('Costliest functions and data'));
  for (const { part, cost } of functions) {
    const place = `${part.group === 'engine' ? 'engine/' : ''}${printable(part.name)}:${cost.line}`;
    lines.push(`${row(`  ${cost.name}`, cost.bytes)}  ${PAINTS[part.group](place)}`);
  }
  return lines
    .map(line => line.trimEnd())
    .join('\n')
    .trimEnd();
};
