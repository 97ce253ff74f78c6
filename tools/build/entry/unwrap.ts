// Puts decoded text in the place of its decoder, so that it means what it did. Code that ran through `eval` kept its
// `let`, `const` and `class` to itself, and if strict its `var`s and functions too. It also saw the decoder's variables.

import { wordsOf } from '../../compile/flow/world.ts';
import { FIXED_GLOBALS } from '../../compile/syntax/scripts.ts';
import { contains, type Program } from '../../compile/syntax/tree.ts';
import { calleeOf, type Decoder } from './decoders.ts';
import { globalsOf, hiddenWords, isStrict } from './globals.ts';
import { escapeRegExp } from './names.ts';
import type { Leftover } from './sandbox-worker.ts';
import { parseCode } from './scripts.ts';
import { fitForPage, stringLiteral } from './spelling.ts';

/** The rest of a page, as far as it shares names with one script. */
export interface Surroundings {
  programs: Program[];
  /** The markup, and the text of those programs. */
  text: string;
  /** Some code comes from elsewhere, or is still packed. */
  hasUnseen: boolean;
}

/**
 * Code that sets the decoder's variables which `programs` or `text` may read. Its tables are too large for that, so a
 * name that the game assigns itself starts empty, and one that it only reads makes this undefined.
 */
export const restoreLeftovers = (leftovers: Leftover[], programs: Program[], text: string): string | undefined => {
  const all = programs.map(globalsOf);
  const hidden = hiddenWords(text);
  let code = '';
  for (const { name, value, blank } of leftovers) {
    const isProperty = new RegExp(`\\b(window|self|globalThis|top)\\.${escapeRegExp(name)}(?![\\w$])`).test(text);
    const isWritten = all.some(({ written, functions }) => written.has(name) || functions.includes(name));
    const isRead = all.some(({ read }) => read.has(name));
    // Strict code may assign a global only if it exists.
    const mustExist = programs.some(
      (program, at) => isStrict(program) && all[at].written.has(name) && !all[at].vars.includes(name),
    );
    if (!isRead && !mustExist && !isProperty && !hidden.has(name)) continue;
    if (isRead && !isWritten && value === undefined) return undefined;
    const isLong = value === undefined || (value.length > 24 && (isWritten || !isRead));
    code += `${name}=${isLong ? blank : value};`;
  }
  return code;
};

/** The code as statements that can stand at the top of a script, if they would have the same scope there. */
const asStatements = (
  code: string,
  inner: Program,
  outer: Program,
  rest: string,
  around: Surroundings,
): string | undefined => {
  if (isStrict(inner) || isStrict(outer)) return `(()=>{${code}\n})();`;
  const { lexical, functions, vars } = globalsOf(inner);
  // Declarations would now be hoisted above the rest of this script.
  const neighbours = new Set(wordsOf(rest));
  if ([...lexical, ...functions, ...vars].some(name => neighbours.has(name))) return undefined;
  const shared = new Set([
    ...hiddenWords(`${around.text}\n${code}`),
    ...around.programs.map(globalsOf).flatMap(each => Object.values(each).flatMap(names => [...names])),
  ]);
  const runsText = contains(inner, node => node.type === 'Identifier' && /^(eval|Function)$/.test(node.name));
  const isPrivate = (name: string): boolean =>
    !around.hasUnseen && !runsText && !shared.has(name) && !FIXED_GLOBALS.test(name);
  if (lexical.every(isPrivate)) return `${code}\n;`;
  return functions.length ? undefined : `{${code}\n}`;
};

/** The script with `text` for its decoder. Undefined if the game reads one of the decoder's tables. */
export const unwrap = (
  script: string,
  outer: Program,
  { value, call, statements }: Decoder,
  { text, wasWritten, leftovers }: { text: string; wasWritten: boolean; leftovers: Leftover[] },
  around: Surroundings,
): string | undefined => {
  const isModule = outer.sourceType === 'module';
  const inner = wasWritten ? undefined : parseCode(text, false);
  const { start, end } = statements ? { start: statements[0].start, end: statements.at(-1)!.end } : value;
  const [before, after] = [script.slice(0, start), script.slice(end)];
  const rest = parseCode(`${before}${statements ? ';' : '0'}${after}`, isModule);
  const programs = [...around.programs, ...[inner, rest].filter(program => !!program)];
  const prelude = restoreLeftovers(leftovers, programs, around.text + text);
  // Only a statement has room for the variables.
  if (prelude === undefined || (prelude && !statements)) return undefined;

  const isEval = !!call && calleeOf(script, call) === 'eval';
  const code = inner && fitForPage(text.replace(/^#!/, '//'), false);
  const parses = (result: string): boolean => !!parseCode(result, isModule);
  if (code && isEval && statements && outer.body.some(node => node === statements[0])) {
    const plain = asStatements(code, inner, outer, `${before} ${after}`, around);
    const result = `${before}${before.trim() && ';'}${prelude}${plain}${after}`.replace(/\n;\s*$/, '');
    if (plain && parses(result)) return result;
  }
  // A function's text needs no escapes, so it packs as well as plain code does.
  const asFunction = `(""+function(){${code}\n}).slice(11,-1)`;
  const literal = wasWritten ? `document.write(${stringLiteral(text)})` : stringLiteral(text);
  const [opening, closing] =
    statements && call ? [script.slice(call.start, value.start), script.slice(value.end, call.end)] : ['', ''];
  const place = (expression: string): string => {
    const whole = opening + expression + closing;
    return before + (statements ? `{${prelude}${whole}}` : whole) + after;
  };
  return [...(code === text ? [place(asFunction)] : []), place(literal)].find(parses);
};
