// A page on its way to being packed, and the scripts in it.

import { type Program, parse } from 'acorn';
import { html as htmlNames } from 'parse5';
import {
  attribute,
  type Edit,
  type Element,
  elementsOf,
  hasAttribute,
  scriptKind,
  textOf,
} from '../../compile/elements.ts';
import { isAscii } from '../../pack/plain-page.ts';
import type { Files } from '../../shared/unzip.ts';
import { hasMark, readAs } from './encoding.ts';
import { resolveName } from './names.ts';

export interface Draft {
  name: string;
  text: string;
  /** Undefined if the page does not say. */
  encoding?: string;
  /** The entry's other files. */
  files: Files;
  /** Linked scripts that were unpacked, by name. One that is not taken into the page ships as it came. */
  unpacked: Map<string, string>;
}

export interface Script {
  element: Element;
  isModule: boolean;
  /** The entry's file that it links. */
  file?: string;
  /** Missing if it comes from elsewhere, or is not text. */
  code?: string;
}

export const parseCode = (code: string, isModule: boolean): Program | undefined => {
  try {
    return parse(code, { ecmaVersion: 'latest', sourceType: isModule ? 'module' : 'script', ranges: true });
  } catch {
    return undefined;
  }
};

export const isHtml = (element: Element): boolean => element.namespaceURI === htmlNames.NS.HTML;

/** The text of a linked file, unless it would read differently as part of the page. */
export const linkedText = ({ files, encoding }: Draft, name: string, ownEncoding?: string): string | undefined => {
  const bytes = files.get(name)!;
  const text = readAs(bytes, ownEncoding ?? encoding);
  return !encoding && (ownEncoding || hasMark(bytes)) && !isAscii(text ?? '') ? undefined : text;
};

/** The scripts that run, in the order of the page. */
export const scriptsOf = (draft: Draft, elements: Element[] = elementsOf(draft.text)): Script[] =>
  elements.flatMap((element): Script[] => {
    const isModule = scriptKind(element) === 'module';
    const isClosed = !!element.sourceCodeLocation?.endTag;
    if (!scriptKind(element) || !isHtml(element) || !isClosed || (!isModule && hasAttribute(element, 'nomodule')))
      return [];
    if (!hasAttribute(element, 'src')) return [{ element, isModule, code: textOf(element) }];
    const file = resolveName(attribute(element, 'src'), draft.name);
    if (file === undefined || !draft.files.has(file)) return [{ element, isModule }];
    const code = draft.unpacked.get(file) ?? readAs(draft.files.get(file)!, isModule ? 'utf-8' : draft.encoding);
    return [{ element, isModule, file, code }];
  });

export const replaceContent = ({ sourceCodeLocation }: Element, text: string): Edit => ({
  start: sourceCodeLocation!.startTag!.endOffset,
  end: sourceCodeLocation!.endTag!.startOffset,
  text,
});

/** The element's attributes as they were written, each after a space, less those that `dropped` matches. */
export const attributesExcept = ({ attrs }: Element, dropped: RegExp): string =>
  attrs
    .filter(({ name }) => !dropped.test(name))
    .map(({ name, value }) => ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`)
    .join('');
