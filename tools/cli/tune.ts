import type { Command } from 'commander';

export const addTuneCommand = (_program: Command): void => {};
