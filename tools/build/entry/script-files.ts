// A classic script that has to stay a file can still be packed where it is: the file then decodes its old text and
// evaluates it, before it returns. So it keeps its address, its element and its turn.

import { isAscii } from '../../pack/plain-page.ts';
import type { Files } from '../../shared/unzip.ts';
import { globalsOf, isStrict } from './globals.ts';
import type { OpenedPage } from './page.ts';
import { linkedText, parseCode, scriptsOf } from './scripts.ts';

/** What `eval` is given keeps its `let`, `const` and `class` to itself, and if it is strict all that it declares. */
const meansTheSameInEval = (code: string): boolean => {
  const program = parseCode(code, false);
  if (!program) return false;
  const { lexical, functions, vars } = globalsOf(program);
  return !lexical.length && !(isStrict(program) && functions.length + vars.length);
};

/** The text of each such script among `files`, by name. */
export const findScriptFiles = ({ draft, survey }: OpenedPage, files: Files): Map<string, string> =>
  new Map(
    scriptsOf(draft).flatMap(({ element, isModule, file = '' }) => {
      const isChecked = element.attrs.some(({ name }) => name === 'integrity' || name === 'charset');
      if (isModule || isChecked || survey.readsBytes || !files.has(file) || file === 'shared.js') return [];
      const code = draft.unpacked.get(file) ?? linkedText(draft, file);
      // With no encoding declared, only the browser knows how it would have read the file.
      return code !== undefined && (draft.encoding || isAscii(code)) && meansTheSameInEval(code) ? [[file, code]] : [];
    }),
  );
