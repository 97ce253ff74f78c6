// Takes linked style sheets into the page, with what they import.

import { posix } from 'node:path';
import { applyEdits, attribute, type Edit, elementsOf, hasAttribute, replaceElement } from '../../compile/elements.ts';
import { minifyCssDraft } from '../../compile/markup/css.ts';
import { createDraft, HOLE } from '../../compile/markup/template.ts';
import { resolveName } from './names.ts';
import { attributesExcept, type Draft, isHtml, linkedText } from './scripts.ts';
import { isWantedElsewhere, type Survey, surveyPage } from './survey.ts';

export interface Address extends Omit<Edit, 'text'> {
  address: string;
  isImport: boolean;
}

const TOKEN =
  /\/\*[\s\S]*?\*\/|(@import\s*)?(?:\burl\(\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"'()]*))\s*\)|"((?:\\[\s\S]|[^"\\\n])*)"|'((?:\\[\s\S]|[^'\\\n])*)')/gi;
const MOST_NESTED_IMPORTS = 8;

/** Each `url()` and each import of a sheet. The stretch of an import begins at its `@`. */
export const addressesIn = (css: string): Address[] =>
  [...css.matchAll(TOKEN)].flatMap(
    ({ 0: all, 1: keyword, 2: double, 3: single, 4: bare, 5: string, 6: other, index }) => {
      const address = double ?? single ?? bare ?? (keyword && (string ?? other));
      return address ? [{ start: index, end: index + all.length, address, isImport: !!keyword }] : [];
    },
  );

export const minifySheet = (css: string): string => {
  if (css.includes(HOLE)) return css;
  const draft = createDraft(css);
  minifyCssDraft(draft, 'sheet');
  return draft.output.join('');
};

/** Whether more rules can follow it. A file may end in the middle of one. */
const isComplete = (css: string): boolean => {
  const bare = css.replace(TOKEN, '');
  return (
    /(^|\})\s*$/.test(bare) &&
    !/["'\\]|\/\*|@namespace/.test(bare) &&
    ['{}', '()', '[]'].every(([open, close]) => bare.split(open).length === bare.split(close).length)
  );
};

/** The sheet as the page must spell it, and the files that went into it. */
const readSheet = (draft: Draft, name: string, depth = 0): { css: string; taken: string[] } | undefined => {
  const rule = /^@charset "([^"]*)";/;
  const charset = Buffer.from(draft.files.get(name)!).toString('latin1', 0, 99).match(rule)?.[1];
  if (charset !== undefined && !/^utf-?8$/i.test(charset)) return undefined;
  const css = linkedText(draft, name, charset)?.replace(rule, '').replace(/\r\n?/g, '\n');
  if (css === undefined || /<\/style|\0/i.test(css)) return undefined;
  const addresses = addressesIn(css).filter(({ address }) => !/^(#|\/|[a-z][\w+.-]*:)/i.test(address));
  const way = posix.relative(`/${posix.dirname(draft.name)}`, `/${posix.dirname(name)}`);
  // An address in a custom property is resolved where it is used.
  if (
    way &&
    (/image-set\(|--[\w-]+\s*:[^;}]*url\(/i.test(css) || addresses.some(({ address }) => /[\\"]/.test(address)))
  )
    return undefined;

  // No import may follow a rule, so either all of them come in or none.
  const imports = addressesIn(css).filter(({ isImport }) => isImport);
  const imported = imports.flatMap(({ address, start, end }, at) => {
    const file = resolveName(address, name) ?? '';
    const isPlain =
      css[end] === ';' &&
      !css
        .slice(at ? imports[at - 1].end + 1 : 0, start)
        .replace(TOKEN, '')
        .trim();
    const sheet =
      isPlain && draft.files.has(file) && depth < MOST_NESTED_IMPORTS ? readSheet(draft, file, depth + 1) : undefined;
    return sheet && isComplete(sheet.css) && !/@import/i.test(sheet.css)
      ? { start, end: end + 1, text: sheet.css, taken: sheet.taken }
      : [];
  });
  const inlined = imported.length === imports.length ? imported : [];
  const moved = addresses
    .filter(({ isImport }) => way && !(isImport && inlined.length))
    .map(({ start, end, address, isImport }) => ({
      start,
      end,
      text: `${isImport ? '@import ' : ''}url("${posix.normalize(`${way.split('/').map(encodeURIComponent).join('/')}/${address}`)}")`,
    }));
  return { css: applyEdits(css, [...inlined, ...moved]), taken: [name, ...inlined.flatMap(({ taken }) => taken)] };
};

export const inlineSheets = (draft: Draft, survey: Survey): Draft => {
  if (survey.findsSheets) return draft;
  const links = elementsOf(draft.text).filter(
    element =>
      element.tagName === 'link' &&
      isHtml(element) &&
      /^\s*stylesheet\s*$/i.test(attribute(element, 'rel') ?? '') &&
      /^(text\/css)?$/i.test(attribute(element, 'type') ?? '') &&
      !element.attrs.some(({ name }) => /^(on|id$|class$|disabled$|charset$)/.test(name)) &&
      hasAttribute(element, 'href'),
  );
  const sheets = links.flatMap(element => {
    const name = resolveName(attribute(element, 'href'), draft.name) ?? '';
    const sheet = draft.files.has(name) && /\.css$/i.test(name) ? readSheet(draft, name) : undefined;
    return sheet ? [{ element, ...sheet }] : [];
  });
  const files = new Map([...draft.files].filter(([name]) => !sheets.some(({ taken }) => taken.includes(name))));
  const edits = sheets.map(({ element, css }) => {
    const attributes = attributesExcept(element, /^(rel|href|type|crossorigin|integrity)$/);
    return replaceElement(element, `<style${attributes}>${minifySheet(css)}</style>`);
  });
  const result = { ...draft, files, text: applyEdits(draft.text, edits) };
  const rest = surveyPage(result, survey.isOpaque);
  const isWanted = (name: string): boolean => isWantedElsewhere(result, { ...rest, loadsFiles: true }, name);
  return sheets.some(({ taken }) => taken.some(isWanted)) ? draft : result;
};
