// A template as its minifier sees it: one string, with a stand-in character for each `${}` hole.
// A minifier says what each character becomes, so every character of the result keeps its place in the source.

import type { AnyNode, TemplateLiteral } from 'acorn';
import type MagicString from 'magic-string';
import type { Bundle } from './bundle.ts';
import { createTagReader } from './tags.ts';

export const HOLE = '\uE000';

/** Stands before each template that was made of an ordinary string. */
export const PLAIN_LABEL = '/* pinch3d:plain *//* glsl */';

export type Language = 'glsl' | 'svg' | 'css' | 'html';

/** Text being minified: `output[i]` is what `text[i]` becomes. */
export interface Draft {
  text: string;
  output: string[];
}

export interface Template extends Draft {
  language: Language;
  literal: TemplateLiteral;
  /** Where each character starts in the bundle, and one more entry for the closing backtick. */
  offsets: number[];
  /** The expression of the hole at each index of `text`. */
  holes: Map<number, AnyNode>;
  /** Where the tag starts, if it can go. */
  tagStart?: number;
  /** It was an ordinary string, whose author does not expect it to change. */
  isPlain?: boolean;
}

export const createDraft = (text: string): Draft => ({ text, output: text.split('') });

/** Replaces `length` characters from `start`. */
export const rewrite = (draft: Draft, start: number, length: number, replacement = ''): void => {
  draft.output.fill('', start, start + length);
  if (length) draft.output[start] = replacement;
};

/** A tag's name, with any numbers that the bundler added, or the text of a comment. */
export const LANGUAGE = /^\s*(glsl|svg|css|html)(\$\d+)*\s*$/i;
const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|\r\n|[\s\S])|\r\n|[\s\S]/gi;

/** Splits the literal into characters. Undefined if it holds something that the stand-in scheme cannot show. */
const readLiteral = (
  code: string,
  literal: TemplateLiteral,
  raw: boolean,
): Pick<Template, 'text' | 'offsets' | 'holes'> | undefined => {
  const offsets: number[] = [];
  const holes = new Map<number, AnyNode>();
  let text = '';
  for (const [index, quasi] of literal.quasis.entries()) {
    const value = raw ? quasi.value.raw : quasi.value.cooked;
    if (typeof value !== 'string' || value.includes(HOLE)) return;
    for (const match of code.slice(quasi.start, quasi.end).matchAll(raw ? /\r\n|[\s\S]/g : ESCAPE)) {
      if (!/^\\[\r\n\u2028\u2029]/.test(match[0])) offsets.push(quasi.start + match.index);
    }
    text += value;
    if (offsets.length !== text.length) return;
    offsets.push(quasi.end);
    if (quasi.tail) break;
    holes.set(text.length, literal.expressions[index]);
    text += HOLE;
  }
  return { text, offsets, holes };
};

export const findTemplates = (bundle: Bundle): Template[] => {
  const { code } = bundle;
  const kindOfTag = createTagReader(bundle);
  const tagged = new Map(
    bundle.nodes.flatMap(node => (node.type === 'TaggedTemplateExpression' ? [[node.quasi, node]] : [])),
  );
  const labels = new Map<number, string>();
  for (const { end, value, type } of bundle.comments) {
    if (type === 'Block') labels.set(end + code.slice(end, end + 80).search(/\S/), value);
  }
  const templates: Template[] = [];
  for (const literal of bundle.nodes) {
    if (literal.type !== 'TemplateLiteral') continue;
    const node = tagged.get(literal);
    const label = node?.tag.type === 'Identifier' ? node.tag.name : labels.get((node ?? literal).start);
    const language = label?.match(LANGUAGE)?.[1].toLowerCase() as Language | undefined;
    if (!language) continue;
    const kind = node ? kindOfTag(node.tag, literal.expressions.length) : 'cooked';
    // A tag of unknown meaning may read either form of the text, so both must be the same.
    if (kind === 'other' && literal.quasis.some(quasi => quasi.value.raw !== quasi.value.cooked)) continue;
    const content = readLiteral(code, literal, kind === 'raw');
    if (!content) continue;
    if (node && kind !== 'other') bundle.plainTags.add(node);
    const tagStart = kind === 'other' ? undefined : node?.start;
    const isPlain = code.endsWith(PLAIN_LABEL, literal.start);
    templates.push({ language, literal, tagStart, isPlain, ...content, output: content.text.split('') });
  }
  return templates.sort((a, b) => a.literal.start - b.literal.start);
};

/** Writes a template's output into the bundle. */
export const applyTemplate = (template: Template, edited: MagicString): void => {
  const { text, output, offsets, tagStart, literal } = template;
  // A space stands in for the tag: `return glsl` must not close up, nor a line end with a bare `return`.
  if (tagStart !== undefined) edited.update(tagStart, literal.start, ' ');
  // A line continuation at the very start stands for no character.
  if (offsets[0] > literal.start + 1) edited.remove(literal.start + 1, offsets[0]);
  let previous = '';
  output.forEach((piece, index) => {
    const [start, end] = [offsets[index], offsets[index + 1]];
    if (piece === HOLE) {
      previous = '';
      return;
    }
    let source = piece.replace(/[\\`]|\$(?=\{)/g, '\\$&').replace(/\r/g, '\\r');
    if (previous === '$' && source.startsWith('{')) source = `\\${source}`;
    previous = piece.at(-1) ?? previous;
    if (!source) edited.remove(start, end);
    else if (piece !== text[index] || source !== edited.original.slice(start, end)) edited.update(start, end, source);
  });
};
