import type { Command } from 'commander';

export const addCheckCommand = (_program: Command): void => {};
