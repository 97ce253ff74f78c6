// The page with its scripts in the clear. Each runs while the page loads, with exactly its own text.

import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5';
import type { Page, Slot } from '../shared/page.ts';
import { needsModule } from './script-kind.ts';

const DOCTYPE = '<!doctype html>';

/** A stretch of a page's text. If it is neither markup nor script, it is the doctype or a script's tags. */
interface Stretch {
  text: string;
  isMarkup?: boolean;
  /** The UTF-16 unit of `Page.script` that it spells. */
  unit?: number;
}

/** The cost of each UTF-16 unit of the script, of the markup, and of the doctype and the scripts' tags. */
export interface Costs {
  script: Float64Array;
  markup: number;
  shell: number;
}

export interface PlainPage {
  text: string;
  /** `costOf` gives the cost of a stretch of `text`. */
  shareCosts: (costOf: (start: number, end: number) => number) => Costs;
}

/** The parser ends a script at `</script`, misses its end after `<!--<script`, and rewrites NUL and CR. */
export const survivesHtml = (script: string): boolean =>
  !/<\/script|[\0\r]|\p{Surrogate}/iu.test(script) && !(script.includes('<!--') && /<script/i.test(script));

const spellInString = (unit: string): string => (unit === '<' ? '\\x3c' : JSON.stringify(unit).slice(1, -1));

const opensBody = (markup: string): boolean => {
  const root = parse(`${DOCTYPE}${markup}<script></script>`).childNodes.find(node => node.nodeName === 'html');
  const body = (root as Html.Element).childNodes.find(node => node.nodeName === 'body') as Html.Element | undefined;
  return !!body?.childNodes.length;
};

/** `parent` is an expression for an element that exists when the script runs. */
export const scriptElement = (script: string, { start, end, attributes, timing }: Slot, parent: string): Stretch[] => {
  const code = script.slice(start, end);
  const spelled = (spell: (unit: string) => string): Stretch[] =>
    code.split('').map((unit, index) => ({ text: spell(unit), unit: start + index }));
  const opening = (isModule: boolean): string => `<script${attributes}${isModule ? ' type=module' : ''}>`;
  if (survivesHtml(code) && timing !== 'deferred') {
    return [{ text: opening(!!timing) }, ...spelled(unit => unit), { text: '</script>' }];
  }
  // A script element that is given its text runs as a script of its own. A module does so once the markup is parsed.
  const created = 'document.createElement("script")';
  const element = timing === 'module' ? `Object.assign(${created},{type:"module"})` : created;
  return [
    { text: `${opening(timing === 'deferred')}${parent}.appendChild(${element}).text="` },
    ...spelled(spellInString),
    { text: '"</script>' },
  ];
};

const layOut = ({ markup, script, slots }: Omit<Page, 'files'>): Stretch[] => {
  const markupBetween = (start: number, end?: number): Stretch => ({ text: markup.slice(start, end), isMarkup: true });
  if (!slots) {
    const timing = needsModule(script) ? 'module' : undefined;
    const slot: Slot = { start: 0, end: script.length, at: markup.length, attributes: '', timing };
    const body = { text: opensBody(markup) ? '' : '<body>' };
    return [markupBetween(0), body, ...scriptElement(script, slot, 'document.body')];
  }
  return [
    markupBetween(0, slots[0]?.at),
    ...slots.flatMap((slot, index) => [
      ...scriptElement(script, slot, 'document.head'),
      markupBetween(slot.at, slots[index + 1]?.at),
    ]),
  ];
};

export const plainPage = (page: Omit<Page, 'files'>): PlainPage => {
  const stretches: Stretch[] = [{ text: page.doctype ?? DOCTYPE }, ...layOut(page)];
  return {
    text: stretches.map(({ text }) => text).join(''),
    shareCosts: costOf => {
      const costs: Costs = { script: new Float64Array(page.script.length), markup: 0, shell: 0 };
      let at = 0;
      for (const { text, isMarkup, unit } of stretches) {
        const cost = costOf(at, (at += text.length));
        if (unit === undefined) costs[isMarkup ? 'markup' : 'shell'] += cost;
        else costs.script[unit] = cost;
      }
      return costs;
    },
  };
};

export interface PageEncoding {
  /** Declare UTF-8 even if the page is ASCII, for the sake of other files. */
  utf8?: boolean;
  /**
   * Given for a page that was saved as UTF-8 and does not say so. Its bytes are then read as the server says or the
   * browser guesses, as they were before. This is some UTF-8 for the browser to guess by, if the page had any.
   */
  undeclared?: string;
}

export const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);

/** A byte order mark is the shortest way to declare UTF-8, and outranks a server's header. ASCII needs none. */
export const encodePage = (text: string, { utf8, undeclared }: PageEncoding = {}): Buffer =>
  Buffer.from(undeclared === undefined && (utf8 || !isAscii(text)) ? `\ufeff${text}` : text);
