// What a page and its program might do that would show how markup is spelled.
// A word that could do it, anywhere in the page or in the program's strings and property names,
// is taken to do it to every element. Styles or scripts that cannot be seen are taken to do everything.

import type { AnyNode } from 'acorn';
import type { Flow } from '../glsl/findings.ts';
import { type Bundle, propertyName } from './bundle.ts';

export interface Observers {
  /** A script may read nodes or their text, so spaces, comments and style sheets count as typed. */
  readsNodes: boolean;
  /** A script may read how any attribute's value is spelled. */
  readsAttributes: boolean;
  /** Whether a selector may test this attribute's value. */
  selects: (name: string) => boolean;
  /** White space may be drawn as typed in the body itself, or in some other element. */
  preservesBody: boolean;
  preservesAny: boolean;
  /** A block may become inline, or have content generated inside it. */
  inlines: boolean;
  /** An element may lose the `position` that its `style` attribute gives it. */
  repositions: boolean;
  showsHead: boolean;
  /** Nodes may be added at the end of an element, or anywhere else. */
  appends: boolean;
  inserts: boolean;
  /** HTML may be read as XML, which needs its quotes. */
  parsesXml: boolean;
}

const UNSEEN =
  /\bstylesheet\b|@import|<script[^>]*\ssrc\b|^script$|\b(fetch|XMLHttpRequest|atob|contentWindow|contentDocument)\b|\bimport\s*\(/im;
const READS_NODES =
  /\b(childNodes|(first|last)Child|(next|previous)Sibling|hasChildNodes|textContent|(inner|outer)(HTML|Text)|getHTML|XMLSerializer|create(TreeWalker|NodeIterator|Range)|Range|getSelection|XPath\w+|isEqualNode|attachShadow|shadowrootmode|content[eE]ditable|designMode|getNumberOfChars)\b/;
const PRESERVES = /white-?space|xml:space|\bpre-(wrap|line)\b|break-spaces|user-?modify/i;
const PRESERVING_ELEMENT = /(<|^)(pre|textarea|listing|xmp|plaintext)(?![\w-])/im;
const INLINES =
  /\bdisplay\b(?!\s*:\s*(none|block|flex|grid)\s*[;}"'!])|\ball\s*:|^all$|:(before|after|empty|blank)\b|list-?style/im;
const REPOSITIONS =
  /\.style\b|^style$|\b(removeAttribute\w*|attributes|attributeStyleMap|animate)\b|!\s*important|@keyframes/im;
const INSERTS =
  /(^|[.'"`])(prepend|before|after|(insert|move)Before|insertAdjacent\w+|replace(With|Child)|outer(HTML|Text))\b(?! \w)/m;

/** Programs often give these names to properties of their own, so they count only on the browser's objects. */
const EVERYDAY = /^\.(before|after|attributes|animate)$/;

/** What a variable that is set once holds. */
const initialValue = (bundle: Bundle, node: AnyNode): AnyNode | undefined => {
  const variable = bundle.variableOf(node);
  if (variable?.defs.length !== 1 || variable.references.some(use => use.isWrite() && !use.init)) return;
  const definition = variable.defs[0].node as AnyNode;
  if (variable.defs[0].type === 'FunctionName') return definition;
  return (
    (definition.type === 'VariableDeclarator' && definition.id.type === 'Identifier' && definition.init) || undefined
  );
};

/** The element is one that the program made, here or in a function that it calls, so it is none of the page's own. */
const isCreated = (bundle: Bundle, node: AnyNode, followsCalls = true): boolean => {
  const value = initialValue(bundle, node);
  if (value?.type !== 'CallExpression') return false;
  if (bundle.code.slice(value.callee.start, value.callee.end) === 'document.createElement') return true;
  const maker = followsCalls ? initialValue(bundle, value.callee) : undefined;
  if (!maker?.type.includes('Function')) return false;
  const returns = bundle.nodes
    .filter(inner => inner.type === 'ReturnStatement')
    .filter(({ start }) => start > maker.start && start < maker.end);
  const isBlockBodied = 'expression' in maker && !maker.expression;
  return isBlockBodied && returns.every(({ argument }) => argument && isCreated(bundle, argument, false));
};

const nameOf = (node: AnyNode): string | undefined =>
  node.type === 'MemberExpression' ? propertyName(node.property, node.computed) : undefined;

/** The strings and templates that an expression joins. */
const termsOf = (node: AnyNode): AnyNode[] => {
  if (node.type === 'BinaryExpression') return [node.left, node.right].flatMap(termsOf);
  return [node.type === 'TaggedTemplateExpression' ? node.quasi : node];
};

/** One line to a string, `.property` or global. Those in `ofCreated` touch only an element that the program made. */
const listWords = (bundle: Bundle): { general: string[]; ofCreated: string[] } => {
  const harmless = new Set<AnyNode>();
  const onCreated = new Set<AnyNode>();
  const words = { general: [] as string[], ofCreated: [] as string[] };
  for (const node of bundle.nodes) {
    const add = (word: string): void => {
      if (!harmless.has(node)) words[onCreated.has(node) ? 'ofCreated' : 'general'].push(word);
    };
    if ('key' in node && 'computed' in node && !node.computed && node.key.type === 'Identifier') harmless.add(node.key);
    if (node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression') {
      const [{ object }, name] = [node.left, nameOf(node.left) ?? 'all'];
      if (node.operator === '=' && /^(textContent|inner(HTML|Text))$/.test(name)) harmless.add(node.left);
      if (object.type === 'MemberExpression' && nameOf(object) === 'style') {
        if (!/^(position|cssText|all)$/.test(name)) harmless.add(object);
        if (name === 'all' && !isCreated(bundle, object.object)) add('all');
        if (isCreated(bundle, object.object))
          for (const part of [node.left, ...termsOf(node.right)]) onCreated.add(part);
      }
    } else if (node.type === 'MemberExpression') {
      const name = nameOf(node);
      if (/^(style|textContent)$/.test(name ?? '') && isCreated(bundle, node.object)) onCreated.add(node);
      if (!node.computed) harmless.add(node.property);
      if (name) add(`.${name}`);
    } else if (node.type === 'Property') add(`.${propertyName(node.key, node.computed)}`);
    else if (node.type === 'Literal' && typeof node.value === 'string') add(node.value);
    else if (node.type === 'TemplateLiteral') add(node.quasis.map(({ value }) => value.cooked ?? value.raw).join('\n'));
    else if (node.type === 'ImportExpression') add('import(');
    else if (node.type === 'Identifier' && !bundle.variableOf(node)) add(node.name);
  }
  return words;
};

export const findObservers = (markup: string, bundle: Bundle, flow: Flow): Observers => {
  const { general, ofCreated } = listWords(bundle);
  const isOfBrowser = (word: string): boolean => !EVERYDAY.test(word) || flow.browserReads.has(word.slice(1));
  const text = [markup, ...general.filter(isOfBrowser)].join('\n');
  // A `style` attribute styles its own element and what is inside, which leaves out the body unless it is the body's.
  const besideElements = text.replace(/<(?!body|html)[a-z][\w-]*\s[^<>]*>/gi, tag => (/\son/i.test(tag) ? tag : ''));
  const everything = [text, ...ofCreated].join('\n');
  const unseen = UNSEEN.test(text);
  const mentions = (pattern: RegExp, where = text): boolean => unseen || pattern.test(where);
  const readsNodes = mentions(READS_NODES);
  const readsAttributes = mentions(/\b(getAttribute\w*|attributes|(inner|outer)HTML|getHTML|XMLSerializer)\b/);
  const selected = new Set([...text.matchAll(/\[\s*([\w-]+)\s*[~|^$*]?=/g)].map(match => match[1].toLowerCase()));
  return {
    readsNodes,
    readsAttributes,
    selects: name => selected.has(name.toLowerCase()),
    preservesBody: readsNodes || mentions(PRESERVES, besideElements),
    preservesAny: readsNodes || mentions(PRESERVES, everything) || mentions(PRESERVING_ELEMENT),
    inlines: mentions(INLINES),
    repositions: mentions(REPOSITIONS),
    showsHead: mentions(/(\bhead\b(?!>)|\*)[^{}<]{0,200}\{[^{}]*\b(display|all)\b|\.head\.style/i),
    appends: mentions(/\b(append|appendChild|write|writeln)\b/),
    inserts: mentions(INSERTS),
    parsesXml: mentions(/foreignObject|xhtml|[/+]xml\b/i, text.replaceAll('data:image/svg+xml', '')),
  };
};
