// A page of classic scripts has no bundle. Its scripts are joined in order, and keep their globals.

import { addSegment, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { parse } from 'acorn';
import { UserError } from '../errors.ts';
import type { ClassicScript } from './html.ts';
import { describePlace, forwardSlashes } from './text.ts';

export const joinClassicScripts = (dir: string, scripts: ClassicScript[]): { code: string; map: EncodedSourceMap } => {
  const map = new GenMapping();
  const lines: string[] = [];
  for (const { file, code, line: firstLine } of scripts) {
    try {
      parse(code, { ecmaVersion: 'latest' });
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
      const place = describePlace(dir, file, firstLine + loc.line - 1, loc.column + 1);
      throw new UserError(`${place}: ${message.replace(/ \(\d+:\d+\)$/, '')}`);
    }
    // The semicolon also ends any prologue, so one script's "use strict" cannot govern the others.
    if (scripts.length > 1) lines.push(';');
    code.split('\n').forEach((line, at) => {
      addSegment(map, lines.length, 0, forwardSlashes(file), firstLine - 1 + at, 0);
      lines.push(line);
    });
  }
  return { code: lines.join('\n'), map: toEncodedMap(map) as EncodedSourceMap };
};
