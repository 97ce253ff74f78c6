// A map is a grid of characters: '#' is wall, '.' is floor, ' ' is nothing, and any other is a marker on floor.
// Rows may differ in length, and whatever lies past their ends is nothing. It has no size in metres: see grid.ts.

import { check, DEV } from '../dev.ts';

/** Made by `parseMap` or `mapFrom`, or imported from a `.level` file. */
export interface GridMap {
  /** One character each, as `cells[row][column]`. */
  cells: string[][];
}

/** The most rows, and the most columns. */
export const MAP_LIMIT = 2048;

const describeUnclear = (character: string): string => {
  if (character === '\t') return 'A tab has no fixed width. Use spaces.';
  if ('\0\uFFFD'.includes(character)) return 'This is not UTF-8 text. Save the map as UTF-8.';
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return `U+${code} cannot be seen, so it could be nothing or a marker. Use a space or a visible character.`;
};

const checkLines = (lines: string[]): void => {
  const first = lines.findIndex(Boolean);
  lines.forEach((line, index) => {
    const refuse = (column: number, cause: string): void =>
      check(false, `Line ${index + 1}, column ${column}: ${cause}`);
    const unclear = /[^\S ]|[\p{Cc}\p{Cf}\p{M}\uFFFD]/u.exec(line.slice(0, MAP_LIMIT * 2));
    if (unclear) refuse([...line.slice(0, unclear.index)].length + 1, describeUnclear(unclear[0]));
    if ([...line.slice(0, MAP_LIMIT * 2 + 2)].length > MAP_LIMIT) {
      refuse(MAP_LIMIT + 1, `A map has at most ${MAP_LIMIT} columns. Split it.`);
    }
    if (line && index - first >= MAP_LIMIT) refuse(1, `A map has at most ${MAP_LIMIT} rows. Split it.`);
  });
};

/** Row 0 is the first line that is not blank. Line endings, a byte-order mark and trailing space make no difference. */
export const parseMap = (text: string): GridMap => {
  if (DEV) check(typeof text === 'string', 'parseMap needs text. An imported .level file is a map already.');
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map(line => line.trimEnd());
  if (DEV) checkLines(lines);
  return { cells: lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).map(line => [...line]) };
};

/** A map from rows of characters, or of numbers that index `legend`: by default 0 is floor and 1 is wall. */
export const mapFrom = (rows: ArrayLike<string | number | boolean>[], legend = '.#'): GridMap => {
  if (DEV) {
    const fits = rows.length <= MAP_LIMIT && rows.every(row => row.length <= MAP_LIMIT);
    check(fits, `A map has at most ${MAP_LIMIT} rows and ${MAP_LIMIT} columns. Split it.`);
  }
  return {
    cells: rows.map((cells, row) =>
      Array.from(cells, (cell, column) => {
        const character = typeof cell === 'string' ? cell : legend[+cell];
        if (DEV && character?.length !== 1 && [...(character ?? '')].length !== 1) {
          check(
            false,
            `Row ${row}, column ${column} holds "${cell}". Give one character, or an index into "${legend}".`,
          );
        }
        return character;
      }),
    ),
  };
};

/** The character in a cell, or ' ' outside the map. */
export const cellAt = (map: GridMap, column: number, row: number): string => map.cells[row]?.[column] ?? ' ';

export const eachCell = (map: GridMap, visit: (column: number, row: number, cell: string) => void): void =>
  map.cells.forEach((cells, row) => cells.forEach((cell, column) => visit(column, row, cell)));
