// Shortens the names that tie SVG together: `id` with `url(#...)` and `href="#..."`, and `result` with `in`.
// Only for SVG that becomes an image. In the page, an id is shared with every other element, sheet and script.

import { unescape as decodePercents } from 'node:querystring';
import { CUT, FOREIGN, textsIn, UNSEEN } from '../glsl/cells.ts';
import type { Flow } from '../glsl/findings.ts';
import { shortNames } from '../glsl/rename.ts';
import { isSpoken, scanSvg } from './svg.ts';
import { HOLE, rewrite, type Template } from './template.ts';

/** What comes before a name, and the name, which may hold holes. */
const MENTION = /(\s(?:id|result|in2?)\s*=\s*["']|url\(\s*["']?#|href\s*=\s*["']#)([^\s"')]*)/g;
const DEFINING = /^\s(id|result)/;
const PLAIN_NAME = /^[a-z_][\w-]+$/i;
const FILTER_INPUT = /^(Source|Background)(Graphic|Image|Alpha)$|^(Fill|Stroke)Paint$/;
/** Ways to reach a name without spelling it: a selector on part of a value, a script, or an entity of one's own. */
const INDIRECT = /\[\s*[\w|*-]+\s*([~|^$*]=|=[^\]]*\si\s*\])|<script|<\w[^<>]*\son\w+\s*=|<!ENTITY/i;
const PARSING =
  /^(insertAdjacentHTML|parseFromString|createContextualFragment|(set|parse)HTML(Unsafe)?|write(ln)?|contentDocument|contentWindow|getSVGDocument|responseXML)$/;

export const reachesPage = (flow: Flow, templates: Template[]): boolean =>
  [...flow.propertyUses.keys()].some(name => PARSING.test(name)) ||
  flow.strings.some(({ parts: [text] }) => PARSING.test(text) || /^((inner|outer)HTML|srcdoc)$/.test(text)) ||
  textsIn(flow.markupWritten).some(text => templates.some(template => template.literal === text.node));

const character = (digits: string, radix: number): string => String.fromCharCode(Number.parseInt(digits, radix));

/** The text as typed, and as it reads once the escapes of URLs, XML and CSS are undone, layer by layer. */
const readingsOf = (text: string): string[] => {
  const readings = new Set([text]);
  for (const reading of readings) {
    readings.add(decodePercents(reading));
    readings.add(reading.replace(/&#(x?)([\da-f]+);/gi, (_, hex, digits) => character(digits, hex ? 16 : 10)));
    readings.add(
      reading.replace(/\\(?:([\da-f]{1,6})\s?|(.))/gi, (_, digits, plain) => plain ?? character(digits, 16)),
    );
    // SMIL escapes a letter with a bare backslash.
    readings.add(reading.replaceAll('\\', ''));
  }
  return [...readings];
};

/** Whether a name may be put together from text that is cut up, or that the bundle does not hold. */
const hasUnknownNames = (flow: Flow, templates: Template[]): boolean => {
  const own = new Set<unknown>(templates.map(template => template.literal));
  const joinsForeign = flow.joins.some(
    cell => cell.values.has(FOREIGN) && textsIn(cell).some(text => own.has(text.node)),
  );
  return (
    joinsForeign ||
    templates.some(({ text, holes }) =>
      [...holes].some(([index, hole]) => {
        const values = flow.textAt.get(hole)?.values;
        const isInName = readingsOf(text.slice(0, index)).some(before =>
          /(\s(id|result|in2?|begin|end)\s*=\s*["']|(url\(\s*["']?|href\s*=\s*["'])#?)[^\s"')]*$/i.test(before),
        );
        return isInName && (values?.has(CUT) || values?.has(UNSEEN));
      }),
    )
  );
};

/** Call it after the templates are minified, with every SVG template that may be changed. */
export const shortenIds = (flow: Flow, templates: Template[]): void => {
  const own = new Set<unknown>(templates.map(template => template.literal));
  const strings = flow.strings.flatMap(text => (own.has(text.node) ? [] : text.parts)).flatMap(readingsOf);
  const typedTexts = templates.flatMap(template => readingsOf(template.text));
  if (hasUnknownNames(flow, templates) || [...strings, ...typedTexts].some(text => INDIRECT.test(text))) return;
  // An ordinary string that stops where a name starts may be given any name.
  if (strings.some(text => /(url\(\s*["']?|href\s*=\s*["'])#$/i.test(text))) return;
  const mentions = templates.flatMap(template =>
    [...template.text.matchAll(MENTION)].map(({ 1: lead, 2: name, index }) => ({ template, lead, name, index })),
  );

  // A name stays if any other text spells it, or may spell it once joined: a selector, a `begin`, an ordinary string.
  const elsewhere = [
    ...templates.map(({ text }) =>
      text
        .replace(MENTION, (all, _, name) => (/^[\w\uE000-]*$/.test(name) ? ' ' : all))
        .replace(/<\/?\w+|[\w-]+\s*=/g, ' '),
    ),
    ...templates.flatMap(({ text }) =>
      scanSvg(text).flatMap((part, index, parts) => (part.kind === 'text' && isSpoken(parts, index) ? part.text : [])),
    ),
  ].flatMap(readingsOf);
  // The keys of an object are text too, once they are joined to some.
  const keys = flow.joins.flatMap(textsIn).flatMap(text => (text.node ? [] : text.parts));
  const spelled = new Set([...strings, ...elsewhere, ...keys].flatMap(text => text.match(/[\w-]+/g) ?? []));
  const partial = [
    ...typedTexts.flatMap(text =>
      [...text.matchAll(MENTION)].flatMap(match => (match[2].includes(HOLE) ? match[2] : [])),
    ),
    ...strings.flatMap(text => [...`${text}${HOLE}`.matchAll(MENTION)].map(match => match[2])),
    // A selector, an address or a `begin` whose name goes on in a hole or in the next string.
    ...[...strings, ...typedTexts].flatMap(text =>
      [...`${text}${HOLE}`.matchAll(/(?:#|(?:begin|end)\s*=\s*["'](?:[^"']*;\s*)?)([\w-]+)\uE000/g)].map(
        match => match[1],
      ),
    ),
  ].flatMap(name => name.split(HOLE).filter(Boolean));
  const fillings = templates
    .flatMap(template => [...template.holes.values()].flatMap(hole => textsIn(flow.textAt.get(hole))))
    .flatMap(text => text.parts);
  const mayBeBuilt = (name: string): boolean =>
    partial.some(part => name.startsWith(part) || name.endsWith(part)) ||
    fillings.some(filling => /^[\w-]+$/.test(filling) && name.startsWith(filling));
  const isKept = (name: string): boolean => spelled.has(name) || mayBeBuilt(name);

  const typed = new Set(mentions.map(({ name }) => name));
  const fresh = shortNames();
  const names = new Map<string, string>();
  for (const { lead, name } of mentions) {
    if (!DEFINING.test(lead) || !PLAIN_NAME.test(name) || FILTER_INPUT.test(name) || isKept(name) || names.has(name))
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
