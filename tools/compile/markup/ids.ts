// Shortens the names that tie SVG together: `id` with `url(#...)` and `href="#..."`, and `result` with `in`.
// Only for SVG that becomes an image. In the page, an id is shared with every other element, sheet and script.

import { FOREIGN } from '../glsl/cells.ts';
import type { Flow } from '../glsl/findings.ts';
import { textsIn } from '../glsl/reach.ts';
import { shortNames } from '../glsl/rename.ts';
import { HOLE, rewrite, type Template } from './template.ts';

/** What comes before a name, and the name, which may hold holes. */
const MENTION = /(\s(?:id|result|in2?)\s*=\s*["']|url\(\s*["']?#|href\s*=\s*["']#)([^\s"')]*)/g;
const DEFINING = /^\s(id|result)/;
const PARSING = ['insertAdjacentHTML', 'parseFromString', 'createContextualFragment', 'setHTMLUnsafe', 'write'];

const reachesPage = (flow: Flow, templates: Template[]): boolean =>
  PARSING.some(name => flow.propertyUses.has(name)) ||
  textsIn(flow.markupWritten).some(text => templates.some(template => template.literal === text.node));

/** Call it after the templates are minified, with every SVG template that may be changed. */
export const shortenIds = (flow: Flow, templates: Template[]): void => {
  const holes = templates.flatMap(template => [...template.holes.values()].map(hole => flow.textAt.get(hole)));
  if (holes.some(cell => cell?.values.has(FOREIGN)) || reachesPage(flow, templates)) return;
  const own = new Set<unknown>(templates.map(template => template.literal));
  const strings = flow.strings.flatMap(text => (own.has(text.node) ? [] : text.parts));
  const mentions = templates.flatMap(template =>
    [...template.text.matchAll(MENTION)].map(({ 1: lead, 2: name, index }) => ({ template, lead, name, index })),
  );

  // A name stays if any other text spells it, or may spell it once joined: a selector, a `begin`, an ordinary string.
  const elsewhere = [
    ...strings,
    ...templates.map(({ text }) => text.replace(MENTION, ' ').replace(/<\/?\w+|[\w-]+\s*=/g, ' ')),
  ];
  const spelled = new Set(elsewhere.flatMap(text => text.match(/[\w-]+/g) ?? []));
  const partial = [
    ...mentions.flatMap(({ name }) => (name.includes(HOLE) ? name : [])),
    ...strings.flatMap(text => [...`${text}${HOLE}`.matchAll(MENTION)].map(match => match[2])),
  ].flatMap(name => name.split(HOLE).filter(Boolean));
  const fillings = holes.flatMap(textsIn).flatMap(text => (own.has(text.node) ? [] : text.parts));
  const mayBeBuilt = (name: string): boolean =>
    partial.some(part => name.startsWith(part) || name.endsWith(part)) ||
    fillings.some(filling => /^[\w-]+$/.test(filling) && name.startsWith(filling));
  const isKept = (name: string): boolean => spelled.has(name) || mayBeBuilt(name);

  const typed = new Set(mentions.map(({ name }) => name));
  const fresh = shortNames();
  const names = new Map<string, string>();
  for (const { lead, name } of mentions) {
    if (!DEFINING.test(lead) || !/^[\w-]{2,}$/.test(name) || /^Source/.test(name) || isKept(name) || names.has(name))
      continue;
    let short = fresh.next().value;
    while (short.length < name.length && short.length < 3 && (typed.has(short) || isKept(short)))
      short = fresh.next().value;
    if (!typed.has(short) && !isKept(short)) names.set(name, short);
  }
  for (const { template, lead, name, index } of mentions) {
    const start = index + lead.length;
    // A mention in a comment is already gone.
    if (names.has(name) && template.output[start]) rewrite(template, start, name.length, names.get(name));
  }
};
