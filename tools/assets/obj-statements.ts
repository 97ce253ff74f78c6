// OBJ and MTL files share one syntax: a keyword and its words on each line.

import { UserError } from '../shared/errors.ts';
import { decodeBytes } from '../shared/text.ts';

export interface Statement {
  keyword: string;
  words: string[];
  /** All that follows the keyword, for names with spaces. */
  rest: string;
  fail: (cause: string) => never;
  /** The words as numbers, of which there must be at least `least`. */
  numbers: (least: number) => number[];
}

export const statementsOf = (bytes: Buffer, where: string): Statement[] => {
  // Exporters write comments and names in the system's code page, and those do no harm.
  const lines = decodeBytes(bytes).split(/\r\n?|\n/);
  const statements: Statement[] = [];
  for (let index = 0; index < lines.length; index++) {
    const fail = (cause: string, line = index + 1): never => {
      throw new UserError(`${where}line ${line}: ${cause}`);
    };
    const line = index + 1;
    let text = lines[index];
    while (text.endsWith('\\') && index + 1 < lines.length) text = `${text.slice(0, -1)} ${lines[++index]}`;
    text = text.replace(/(^|\s)#.*/, '').trim();
    const [keyword, ...words] = text.split(/\s+/);
    const numbers = (least: number): number[] => {
      const bad = words.find(word => !Number.isFinite(Number(word)));
      if (bad) fail(`"${bad}" is not a number. Write it as 1.5 or -2e-3.`, line);
      if (words.length < least)
        fail(`${keyword} needs ${least} numbers and has ${words.length}. Is the file truncated?`, line);
      return words.map(Number);
    };
    if (text)
      statements.push({
        keyword,
        words,
        rest: text.slice(keyword.length).trim(),
        numbers,
        fail: cause => fail(cause, line),
      });
  }
  return statements;
};
