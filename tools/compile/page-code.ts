// The code of a page that is compiled apart from its classic scripts, or not at all, and so can use their globals only
// by name: handlers in markup and in strings, the bundle, and the scripts and pages that ship as files.

import { isUtf8 } from 'node:buffer';
import { serialize } from 'parse5';
import { attribute, type Element, elementsOf, localPath, scriptKind, textOf } from './elements.ts';
import { type Outside, readOutside, wordsOf } from './flow/world.ts';
import { findHandlers } from './handlers.ts';
import { dataOf } from './loaded/markup.ts';
import { parseScript } from './syntax/text.ts';
import { walk } from './syntax/tree.ts';

export interface PageCode {
  outside: Outside;
  /** Words that may be an element's id or name, and so a global that nothing declares. */
  elementNames: Set<string>;
}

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

/** Also those inside a `<template>`, which a script may put into the page. */
const allElements = (markup: string): Element[] =>
  elementsOf(markup).flatMap(element =>
    element.tagName === 'template' ? [element, ...allElements(serialize(element))] : element,
  );

const codeOf = (element: Element): string[] => [
  ...(scriptKind(element) ? [textOf(element)] : []),
  ...element.attrs.flatMap(({ name, value }) => {
    // An image's `onerror` does not hear of the program's errors, as the body's does.
    if (name.startsWith('on')) return element.tagName === 'body' ? `${name} ${value}` : value;
    return name === 'srcdoc' || /^\s*javascript:/i.test(value) ? value : [];
  }),
];

const isScript = (name: string): boolean => /\.m?js$/i.test(name);

const isRemoteScript = (element: Element): boolean =>
  !!scriptKind(element) && !!attribute(element, 'src') && localPath(attribute(element, 'src')) === undefined;

/** `markup` lacks the `scripts` that are compiled together, and the `bundle`. */
export const readPageCode = (
  scripts: string[],
  markup: string,
  bundle: string,
  files: Record<string, Uint8Array>,
): PageCode => {
  const texts = Object.entries(files).flatMap(([name, bytes]) =>
    isUtf8(bytes) ? { name, text: Buffer.from(bytes).toString() } : [],
  );
  const elements = allElements(markup);
  const [code, strings] = [scripts.join('\n'), scripts.flatMap(stringsOf)];
  const loadsScripts = LOADS_SCRIPT.test(code) || strings.some(text => /<script[^>]*(\ssrc|$)/i.test(text));
  // A worker has globals of its own, and a page in a frame can reach ours.
  const others = texts.flatMap(({ name, text }) => {
    if (/\.(html?|svg)$/i.test(name)) return allElements(text).flatMap(codeOf);
    const isLinked = elements.some(element => localPath(attribute(element, 'src')) === name);
    return isScript(name) && (loadsScripts || isLinked) ? text : [];
  });
  const data = [...elements.flatMap(dataOf), ...texts.flatMap(({ name, text }) => (isScript(name) ? [] : text))];
  const handlers = findHandlers([...strings, ...data], code);
  const outside = readOutside(
    [bundle, ...elements.flatMap(codeOf), handlers.code, ...others].join('\n'),
    loadsScripts || handlers.isUnknown || elements.some(isRemoteScript),
  );
  const elementNames = new Set([
    ...elements.flatMap(element => wordsOf(`${attribute(element, 'id') ?? ''} ${attribute(element, 'name') ?? ''}`)),
    ...strings.flatMap(text => text.match(ELEMENT_NAME) ?? []),
  ]);
  return { outside, elementNames };
};
