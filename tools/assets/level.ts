// A `.level` file is read and checked at build time. The game gets its clean rows, and none of the parser.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type GridMap, parseMap } from '../../engine/level/map.ts';
import { UserError } from '../shared/errors.ts';
import { decodeText } from '../shared/text.ts';
import type { Importer } from './importer.ts';

const readMap = (path: string): GridMap => {
  const text = decodeText(readFileSync(path), basename(path));
  try {
    return parseMap(text);
  } catch (error) {
    throw new UserError((error as Error).message.replace(/^Line (\d+), column (\d+)/, `${basename(path)}:$1:$2`));
  }
};

export const levelImporter: Importer = {
  extensions: ['level'],
  load: ({ path }) => {
    const rows = readMap(path).cells.map(row => row.join(''));
    if (!rows.length) throw new UserError(`${basename(path)} is empty. Draw walls with # and floor with a full stop.`);
    // One character ends a row, where a line break would be two in a quoted string.
    const end = rows.some(row => row.includes('|')) ? '\n' : '|';
    return `export default { cells: ${JSON.stringify(rows.join(end))}.split(${JSON.stringify(end)}).map(row => [...row]) };`;
  },
};
