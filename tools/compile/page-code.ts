// The code of a page that is compiled apart from its classic scripts, or not at all, and so can use their globals only
// by name: handlers in markup and in strings, the bundle, and the scripts and pages that ship as files.

import { attribute, type Element, elementsOf, localPath, scriptKind, textOf } from './elements.ts';
import { type Outside, readOutside, wordsOf } from './flow/world.ts';
import { parseScript } from './syntax/text.ts';
import { walk } from './syntax/tree.ts';

export interface PageCode {
  outside: Outside;
  /** Words that may be an element's id or name, and so a global that nothing declares. */
  elementNames: Set<string>;
}

const HANDLER = /(?<![\w$.-])on[a-z]{3,}\s*=|javascript:/i;
/** A handler that ends within its string. */
const WHOLE_HANDLER =
  /(?<![\w$.-])on[a-z]{3,}\s*=\s*("[^"]*"|'[^']*'|[^\s"'>]+[\s>])|"javascript:[^"]*"|'javascript:[^']*'/gi;
/** A word that is a whole string, or that touches punctuation as a name in code does. */
const CODE_WORD = /^\s*[\w$]+\s*$|[\w$]+(?=\s*[(=[);]|[.,]\S|\+\+|--)|(?<=[(=[!;]\s*)[\w$]+/g;
const ELEMENT_NAME = /^[\w$]+$|(?<=\b(id|name)\s*=\s*["']?)[\w$]+/gi;
const LOADS_SCRIPT = /\bcreateElement\s*\(?\s*["'`]script\b|\bimport\s*\(/i;

const stringsOf = (code: string): string[] => {
  const strings: string[] = [];
  walk(parseScript(code), node => {
    if (node.type === 'Literal' && typeof node.value === 'string') strings.push(node.value);
    if (node.type === 'TemplateElement') strings.push(node.value.cooked ?? node.value.raw);
  });
  return strings;
};

/** The handlers that a program's strings spell. One that is put together may take its names from any of them. */
const handlersIn = (strings: string[], code: string): string[] => {
  const whole = strings.flatMap(text => [
    ...(text.match(WHOLE_HANDLER) ?? []),
    ...(/<script/i.test(text) ? [text] : []),
  ]);
  const isPutTogether =
    strings.some(text => HANDLER.test(text.replace(WHOLE_HANDLER, '')) || /<script/i.test(text)) ||
    (/\bsetAttribute/.test(code) && strings.some(text => /^on([a-z]{3,})?$/i.test(text)));
  if (!isPutTogether) return whole;
  // A function may be asked for its name.
  const named = [...code.matchAll(/([\w$]+)\.name\b/g)].map(([, name]) => name);
  return [...whole, ...named, ...strings.flatMap(text => text.match(CODE_WORD) ?? [])];
};

const codeOf = (element: Element): string[] => [
  ...(scriptKind(element) ? [textOf(element)] : []),
  ...element.attrs.flatMap(({ name, value }) => {
    // An image's `onerror` does not hear of the program's errors, as the body's does.
    if (name.startsWith('on')) return element.tagName === 'body' ? `${name} ${value}` : value;
    return name === 'srcdoc' || /^\s*javascript:/i.test(value) ? value : [];
  }),
];

const isRemoteScript = (element: Element): boolean =>
  !!scriptKind(element) && !!attribute(element, 'src') && localPath(attribute(element, 'src')) === undefined;

/** `markup` lacks the `scripts` that are compiled together, and the `bundle`. */
export const readPageCode = (
  scripts: string[],
  markup: string,
  bundle: string,
  files: Record<string, Uint8Array>,
): PageCode => {
  const elements = elementsOf(markup);
  const [code, strings] = [scripts.join('\n'), scripts.flatMap(stringsOf)];
  const loadsScripts = LOADS_SCRIPT.test(code) || strings.some(text => /<script[^>]*(\ssrc|$)/i.test(text));
  // A worker has globals of its own, and a page in a frame can reach ours.
  const isRun = (name: string): boolean =>
    /\.(html?|svg)$/i.test(name) ||
    (/\.m?js$/i.test(name) && (loadsScripts || elements.some(each => localPath(attribute(each, 'src')) === name)));
  const others = Object.entries(files).flatMap(([name, bytes]) => {
    const text = isRun(name) ? Buffer.from(bytes).toString() : '';
    return /\.m?js$/i.test(name) ? text : elementsOf(text).flatMap(codeOf);
  });
  const outside = readOutside(
    [bundle, ...elements.flatMap(codeOf), ...handlersIn(strings, code), ...others].join('\n'),
    loadsScripts || elements.some(isRemoteScript),
  );
  const elementNames = new Set([
    ...elements.flatMap(element => wordsOf(`${attribute(element, 'id') ?? ''} ${attribute(element, 'name') ?? ''}`)),
    ...strings.flatMap(text => text.match(ELEMENT_NAME) ?? []),
  ]);
  return { outside, elementNames };
};
