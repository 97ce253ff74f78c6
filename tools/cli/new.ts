import type { Command } from 'commander';

export const addNewCommand = (_program: Command): void => {};
