// A comment such as `// @keep score lives` anywhere in a game keeps those property names, and the properties.

import { existsSync } from 'node:fs';
import { readText } from '../shared/text.ts';

export const findKeptNames = (modules: string[]): string[] =>
  modules
    .filter(id => /\.[cm]?[jt]sx?$/.test(id) && !id.includes('\0') && existsSync(id))
    .flatMap(id => [...readText(id).matchAll(/(?:\/\/|\*)[ \t]*@keep\b(.*)/g)])
    .flatMap(([, names]) => names.split('*/')[0].match(/[\p{ID_Continue}$]+/gu) ?? []);
