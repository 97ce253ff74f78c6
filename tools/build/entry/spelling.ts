// Spells code so that it can stand between script tags and mean the same.

import { applyEdits, type Edit } from '../../compile/elements.ts';
import { type Node, walk } from '../../compile/syntax/tree.ts';
import { survivesHtml } from '../../pack/plain-page.ts';
import { parseCode } from './scripts.ts';

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A string literal in ASCII, in whichever quotes need the fewest escapes. */
export const stringLiteral = (text: string): string => {
  const count = (mark: string): number => text.split(mark).length;
  const quote = ['"', "'"].reduce((best, mark) => (count(mark) < count(best) ? mark : best));
  const escaped = text
    .replaceAll('\\', '\\\\')
    .replaceAll(quote, `\\${quote}`)
    .replaceAll('\n', '\\n')
    .replace(/<(?=\/script|!--)|[\0\r]|[^\0-\x7f]/gi, escapeUnit);
  return quote + escaped + quote;
};

/** Undefined if what the HTML parser would change lies where no escape is possible. */
export const fitForPage = (given: string, isModule: boolean): string | undefined => {
  // JavaScript reads every line ending alike, even in a raw template.
  const code = given.replace(/\r\n?/g, '\n');
  if (survivesHtml(code)) return code;
  const program = parseCode(code, isModule);
  if (!program) return undefined;
  const edits: Edit[] = [];
  const raw = new Set<Node>();
  walk(program, node => {
    if (node.type === 'TaggedTemplateExpression') for (const part of node.quasi.quasis) raw.add(part);
    const isText =
      node.type === 'TemplateElement' ? !raw.has(node) : node.type === 'Literal' && typeof node.value === 'string';
    if (!isText) return;
    const { start, end } = node;
    const text = code
      .slice(start, end)
      .replace(/\\?(<(?=\/script|!--)|\0)|\\[\s\S]/gi, (all, unit) => (unit ? escapeUnit(unit) : all));
    edits.push({ start, end, text });
  });
  const escaped = applyEdits(code, edits);
  return survivesHtml(escaped) ? escaped : undefined;
};
