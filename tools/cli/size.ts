import type { Command } from 'commander';

export const addSizeCommand = (_program: Command): void => {};
