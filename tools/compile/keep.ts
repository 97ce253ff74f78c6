// A comment such as `// @keep score lives` anywhere in a game keeps those names: of properties, and of classic
// scripts' globals.

import { existsSync } from 'node:fs';
import { readText } from '../shared/text.ts';
import { wordsOf } from './flow/world.ts';

export const keptNamesIn = (code: string): string[] =>
  [...code.matchAll(/(?:\/\/|\*)[ \t]*@keep\b(.*)/g)].flatMap(([, names]) => wordsOf(names.split('*/')[0]));

export const findKeptNames = (modules: string[]): string[] =>
  modules
    .filter(id => /\.[cm]?[jt]sx?$/.test(id) && !id.includes('\0') && existsSync(id))
    .flatMap(id => keptNamesIn(readText(id)));
