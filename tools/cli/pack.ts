import type { Command } from 'commander';

export const addPackCommand = (_program: Command): void => {};
