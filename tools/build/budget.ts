import colors from 'picocolors';
import { formatCount } from '../shared/figures.ts';

export const DEFAULT_BUDGET = 13312;

/** Bytes used and bytes left, or by how much the zip is over. */
export const budgetLine = (zipBytes: number, budget: number): string =>
  `${colors.bold(formatCount(zipBytes))} of ${formatCount(budget)} bytes used, ` +
  (zipBytes > budget
    ? colors.red(`${formatCount(zipBytes - budget)} over budget`)
    : colors.green(`${formatCount(budget - zipBytes)} left`));
