// The marks that shield code from the bundler, and their removal. The bundler takes a mark for a call to an unknown
// function, so it cannot know its value or drop it. Without its name, a mark is a pair of parentheses.

import { type ESTree, minifySync, parseSync, Visitor } from 'rolldown/utils';

const MARK = 'pinch3d$shield';

/** Opens an expression that must run. */
export const KEPT = ` ${MARK}((`;
/** Opens an expression that may go if nothing uses it. */
export const DROPPABLE = ` /* @__PURE__ */ ${MARK}((`;
/** The same for arithmetic on known primitives, which the bundler would keep, as it cannot see what they are. */
export const DROPPABLE_SUM = ` /* @__PURE__ */ ${MARK}Sum(() => (`;
export const CLOSE = '))';

/** A member for a class whose definition must run. */
export const KEPT_CLASS = `static { ${MARK}; }`;
/** A member for a top-level class declaration, which the bundler turns into a `var`. */
export const DECLARED_CLASS = `${MARK}Declared() {}`;
/** The name for a default export that has none. It ends as `default$1`, as if `default` had met a clash. */
export const DEFAULT_NAME = `${MARK}Default`;

const CALL = /(\/\* @__PURE__ \*\/\s*)?pinch3d\$shield(?:Sum)?(?=\()/g;
const SUM = /(?<=pinch3d\$shieldSum\()\(\) =>/g;
/** The bundler's stand-in for `require` is a function, where a browser has nothing. */
const REQUIRE = /(?<=typeof pinch3d\$shield\()__(?=require\))/g;
const DEFAULT = /pinch3d\$shieldDefault(?:\$(\d+))?/g;

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');

const isMark = (node: ESTree.Node | undefined): boolean => node?.type === 'Identifier' && node.name.startsWith(MARK);

const isMarkMember = (member: ESTree.ClassElement): boolean =>
  member.type === 'StaticBlock'
    ? member.body[0]?.type === 'ExpressionStatement' && isMark(member.body[0].expression)
    : member.type === 'MethodDefinition' && isMark(member.key);

/** Gives text of the same length, with everything else where it was. */
const unmarkClasses = (code: string): string => {
  const { program } = parseSync('bundle.js', code);
  const letters = code.split('');
  const write = (at: number, text: string): void => {
    for (const [offset, letter] of text.split('').entries()) letters[at + offset] = letter;
  };
  new Visitor({
    VariableDeclaration({ start, kind, declarations: [{ init }] }) {
      const members = kind === 'var' && init?.type === 'ClassExpression' ? init.body.body : [];
      if (members.some(member => member.type === 'MethodDefinition' && isMarkMember(member))) write(start, 'let');
    },
    ClassBody({ body }) {
      for (const { start, end } of body.filter(isMarkMember)) write(start, blank(code.slice(start, end)));
    },
  }).visit(program);
  return letters.join('');
};

export const removeMarks = (marked: string): { code: string; map: string } | undefined => {
  if (!marked.includes(MARK)) return undefined;
  const plain = marked
    .replace(REQUIRE, blank)
    .replace(SUM, blank)
    .replace(CALL, blank)
    .replace(DEFAULT, (name, count = '0') => `default$${count}`.padEnd(name.length));
  // Printing it again drops the spare parentheses, and changes nothing else.
  const { code, map, errors } = minifySync('bundle.js', plain.includes(MARK) ? unmarkClasses(plain) : plain, {
    module: true,
    compress: false,
    mangle: false,
    codegen: { removeWhitespace: false },
    sourcemap: true,
  });
  if (errors.length) throw new Error(`The bundle is not valid JavaScript: ${errors[0].message}`);
  return { code, map: JSON.stringify(map) };
};
