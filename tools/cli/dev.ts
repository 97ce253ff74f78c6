import type { Command } from 'commander';

export const addDevCommand = (_program: Command): void => {};
