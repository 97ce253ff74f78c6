// Minifies a whole page. Its scripts are left exactly as they are.

import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5';
import { traceFlow } from '../glsl/flow.ts';
import { parseBundle } from './bundle.ts';
import { tidyHtml } from './html.ts';
import { findObservers } from './observers.ts';
import { type Part, SPACES } from './scan.ts';
import { trimSpaces } from './spaces.ts';
import { createDraft, HOLE, rewrite } from './template.ts';

const IN_HEAD = /^(html|head|meta|link|base|title|style|script)$/;

const isBlank = ({ kind, text }: Part): boolean => kind === 'text' && !text.replace(SPACES, '');
const isFrame = ({ name }: Part): boolean => /^(html|head|body)$/.test(name);

/** The parts before the body begins, with or without a tag. */
export const headOf = (parts: Part[]): Part[] => {
  const end = parts.findIndex(
    part => !isBlank(part) && !IN_HEAD.test(part.name) && !/^<!(doctype|--)/i.test(part.text),
  );
  return end < 0 ? parts : parts.slice(0, end);
};

/** What a parser makes of the page, less all that minifying is meant to change. */
const outline = (node: Html.Node): string => {
  if (node.nodeName === '#text') return (node as Html.TextNode).value.replace(SPACES, '');
  if (!('childNodes' in node)) return '';
  const attributes =
    'attrs' in node ? node.attrs.map(({ name, value }) => [name, name === 'style' || value]) : node.nodeName;
  const children = node.nodeName === 'style' ? [] : ('content' in node ? node.content : node).childNodes;
  const isScript = node.nodeName === 'script';
  const content = children.map(child => (isScript && 'value' in child ? child.value : outline(child)));
  return `<${node.nodeName} ${JSON.stringify(attributes)}>${content.join('')}</>`;
};

/** `code` is the program that will run in the page, which may restyle it or read it. */
export const minifyHtml = (markup: string, code = ''): string => {
  if (markup.includes(HOLE)) return markup;
  const bundle = parseBundle(code);
  const observers = findObservers(markup, bundle, traceFlow(bundle, new Set()));
  const draft = createDraft(markup);
  const parts = tidyHtml(draft, observers, false);
  const remove = (part: Part): void => rewrite(draft, part.start, part.text.length);

  const head = headOf(parts);
  if (!observers.readsNodes && !observers.showsHead) head.filter(isBlank).forEach(remove);
  const body = parts.slice(head.length);
  trimSpaces(
    draft,
    body.filter(part => !isFrame(part)),
    observers,
    true,
  );
  // A parser puts what follows these end tags into the body all the same.
  const ending = body.slice(
    body.findLastIndex(part => !isBlank(part) && !(part.kind === 'close' && isFrame(part))) + 1,
  );
  if (!observers.readsNodes) ending.filter(isFrame).forEach(remove);

  // The scanner knows ordinary HTML. Where a real parser reads the result differently, the page stays as typed.
  const minified = draft.output.join('');
  return outline(parse(minified)) === outline(parse(markup)) ? minified : markup;
};
