import type { Command } from 'commander';

export const addBuildCommand = (_program: Command): void => {};
