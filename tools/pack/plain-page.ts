// The page with its script in the clear. The script runs in the body, while the page loads, with exactly its own text.

import { type DefaultTreeAdapterTypes as Html, parse } from 'parse5';
import { needsModule } from './script-kind.ts';

export const DOCTYPE = '<!doctype html>';

/** Text for a page, and where in it each UTF-16 unit of the game's script begins (with one more entry for its end). */
export interface Placed {
  text: string;
  markup: { start: number; end: number };
  scriptOffsets: Uint32Array;
}

/** `before`, then the script with each unit spelled by `spell`, then `after`. */
export const placeScript = (
  before: string,
  script: string,
  after: string,
  spell?: (unit: string, index: number) => string,
): Omit<Placed, 'markup'> => {
  const scriptOffsets = new Uint32Array(script.length + 1).fill(before.length);
  const units = script.split('').map((unit, index) => {
    const spelled = spell ? spell(unit, index) : unit;
    scriptOffsets[index + 1] = scriptOffsets[index] + spelled.length;
    return spelled;
  });
  return { text: before + units.join('') + after, scriptOffsets };
};

/** The parser ends a script at `</script`, misses its end after `<!--<script`, and rewrites NUL and CR. */
export const survivesHtml = (script: string): boolean =>
  !/<\/script|[\0\r]|\p{Surrogate}/iu.test(script) && !(script.includes('<!--') && /<script/i.test(script));

const spellInString = (unit: string): string => (unit === '<' ? '\\x3c' : JSON.stringify(unit).slice(1, -1));

const opensBody = (markup: string): boolean => {
  const root = parse(`${DOCTYPE}${markup}<script></script>`).childNodes.find(node => node.nodeName === 'html');
  const body = (root as Html.Element).childNodes.find(node => node.nodeName === 'body') as Html.Element | undefined;
  return !!body?.childNodes.length;
};

export const plainPage = (markup: string, script: string): Placed => {
  const isModule = needsModule(script);
  const opening = `${DOCTYPE}${markup}${opensBody(markup) ? '' : '<body>'}<script`;
  // A script element that is given its text runs as a script of its own.
  const created = 'document.createElement("script")';
  const viaElement = `>document.body.appendChild(${isModule ? `Object.assign(${created},{type:"module"})` : created}).text="`;
  return {
    markup: { start: DOCTYPE.length, end: DOCTYPE.length + markup.length },
    ...(survivesHtml(script)
      ? placeScript(opening + (isModule ? ' type=module>' : '>'), script, '</script>')
      : placeScript(opening + viaElement, script, '"</script>', spellInString)),
  };
};

/** A byte order mark is the shortest way to declare UTF-8, and outranks a server's header. ASCII needs none. */
export const encodePage = (text: string, utf8 = false): Buffer =>
  Buffer.from(utf8 || /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text);
