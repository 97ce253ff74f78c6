// Finds the macros that JavaScript has a hand in. If any is put together at run time, no word can be taken at face value.

import { HOLE } from '../markup/template.ts';
import { holdsOnlyNumbers } from './declarations.ts';
import type { Piece } from './tokens.ts';

/** A definition that is all in one string: its name, then the rest of its line, with no hole or continuation. */
const WHOLE_DEFINITION = /#[ \t]*define[ \t]+\w+(?!\w)[^\n\\\uE000]*\n/g;
const PART_OF_DEFINITION = /\bdefine\b|#\s*(d|de|def|defi|defin)?(\uE000|$)/;

/** Whether a macro may have a name or a body that cannot be read from any one string or piece. */
export const hasHiddenMacros = (pieces: Piece[], strings: string[]): boolean =>
  strings.some(text => PART_OF_DEFINITION.test(text.replace(WHOLE_DEFINITION, ''))) ||
  pieces.some(({ tokens }) =>
    tokens.some((token, index) => {
      if (token.text === 'define' && !token.directive) return true;
      if (!token.directive) return false;
      const start = tokens.indexOf(token.directive);
      if (index === start + 1 && (token.kind === 'hole' || token.glued)) return true;
      if (tokens[start + 1]?.text !== 'define') return token === tokens.at(-1) && index === start;
      return (
        token.kind === 'hole' &&
        (!holdsOnlyNumbers(token) || index === start + 2 || (index === start + 3 && !token.gap))
      );
    }),
  ) ||
  pieces.some(({ template }) => endsInDirective(template.text, /define/));

/** Whether the text stops in the middle of a directive, so that whatever is joined to it goes on with that line. */
export const endsInDirective = (text: string, command = /./): boolean => {
  const line = text.slice(text.lastIndexOf('\n') + 1);
  return new RegExp(`(^|${HOLE})[ \\t]*#(?!version)`).test(line) && command.test(line);
};
