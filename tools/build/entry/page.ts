// One page of an entry, from its file to the text that the packer codes: unpacked, with its scripts, sheets and small
// files taken in, and minified. A step that cannot show that it is safe leaves the page as it is.

import { applyEdits, attribute, elementsOf, hasAttribute } from '../../compile/elements.ts';
import { AWAITS_LOADING, FEELS_DEFERRAL, PAUSE, QUEUES_MICROTASKS } from '../../compile/page-scripts.ts';
import { estimateModelPage, isModelPage, isModelScript } from '../../pack/model-page.ts';
import { MOST_SCRIPT_BYTES, type PageText } from '../../pack/page.ts';
import { isAscii, type PageEncoding } from '../../pack/plain-page.ts';
import { LIGHT_MODELS } from '../../pack/presets.ts';
import type { Files } from '../../shared/unzip.ts';
import { embedFiles, shrinkEmbeddedPngs } from './assets.ts';
import { declaredEncoding, readAs } from './encoding.ts';
import { inlineScripts, waitsForMarkup } from './inline.ts';
import { textOfFiles } from './layout.ts';
import { minifyMarkup, minifyScripts } from './minify.ts';
import type { Sandbox } from './sandbox.ts';
import { type Draft, scriptsOf } from './scripts.ts';
import { inlineSheets } from './sheets.ts';
import { type Survey, surveyPage } from './survey.ts';
import { unpackScripts } from './unpack.ts';

export interface OpenedPage {
  draft: Draft;
  survey: Survey;
  hadRoadroller: boolean;
  /** Why the file must ship as it came, if it must. */
  obstacle?: string;
  /** What was done, which holds only if the page is then packed, and what could not be. */
  notes: string[];
  warnings: string[];
}

export interface PlainText extends PageText {
  /** The files that it still needs beside it. */
  files: Files;
  notes: string[];
}

/** Enough for a browser to know UTF-8 by. With less, it may guess an encoding that the whole page would not suggest. */
const SAMPLE = '—'.repeat(20);

const findObstacle = (draft: Draft, survey: Survey): string | undefined => {
  if (survey.loadsItself) return 'the game loads that file itself';
  if (draft.text.length > MOST_SCRIPT_BYTES) return 'it is too large';
  const policy = elementsOf(draft.text).find(element =>
    /^content-security-policy$/i.test(attribute(element, 'http-equiv') ?? ''),
  );
  if (policy && /-src/.test(attribute(policy, 'content') ?? ''))
    return 'its Content Security Policy may forbid inline code';
  return undefined;
};

/** Reads a page and takes its packers off. */
export const openPage = async (name: string, all: Files, sandbox: Sandbox): Promise<OpenedPage> => {
  const bytes = all.get(name)!;
  const declared = declaredEncoding(bytes);
  // With no declaration, browsers in most places read bytes that are not UTF-8 as Windows-1252.
  const encoding = declared ?? (readAs(bytes) === undefined ? 'windows-1252' : undefined);
  const text = readAs(bytes, encoding) ?? Buffer.from(bytes).toString();
  const files = new Map([...all].filter(([other]) => other !== name));
  const given: Draft = { name, text, encoding, files, unpacked: new Map() };

  const { draft, packers, hadRoadroller, failure } = await unpackScripts(given, sandbox);
  const isOurs = isModelPage(bytes) || scriptsOf(draft).some(({ code = '' }) => isModelScript(code));
  const survey = surveyPage(draft, !!failure || isOurs);
  const readsDecoder = draft.text !== text && survey.findsScripts && survey.readsText && !failure;
  const obstacle = readsDecoder ? 'the game may read the text of its packed script' : findObstacle(draft, survey);
  return {
    draft,
    survey,
    hadRoadroller,
    obstacle: isOurs ? 'pinch3d has packed it already' : obstacle,
    notes: [...packers].map(packer => `Unpacked ${packer}.`),
    warnings: failure ? [`A packed script in ${name} was not unpacked: ${failure}.`] : [],
  };
};

/** The decoder writes the page in one go. Where the game could tell, the parser is made to pause first. */
const withPause = (draft: Draft, { text, isOpaque, hasLibraries }: Survey): string => {
  const scripts = scriptsOf(draft);
  const [first, second] = scripts;
  if (!first || (hasAttribute(first.element, 'src') && !waitsForMarkup(first))) return draft.text;
  const { startOffset, endOffset } = first.element.sourceCodeLocation!;
  const awaitsLoading = isOpaque || hasLibraries || AWAITS_LOADING.test(text) || /<body[^>]*\sonload/i.test(text);
  const isFollowed =
    second ||
    awaitsLoading ||
    (!first.isModule &&
      draft.text
        .slice(endOffset)
        .replace(/<\/(body|html)>/gi, '')
        .trim());
  // A script that waits for a sheet would not run until after `load`.
  const waitsLong = /<link[^>]*stylesheet|@import/i.test(draft.text);
  const feelsWait = scripts.some(waitsForMarkup) && (awaitsLoading || waitsLong || FEELS_DEFERRAL.test(text));
  const showsImage = elementsOf(draft.text).some(element => element.tagName === 'img' && hasAttribute(element, 'src'));
  const needsPause = feelsWait || showsImage || (isFollowed && (isOpaque || QUEUES_MICROTASKS.test(text)));
  return needsPause ? applyEdits(draft.text, [{ start: startOffset, end: startOffset, text: PAUSE }]) : draft.text;
};

/** Undefined if the page's own encoding is one that only it can give to the files that stay. */
const encodingFor = (original: Draft, { text, encoding, files }: Draft): PageEncoding | undefined => {
  const filesCare = !isAscii(textOfFiles(files, name => !/\.(js|css)$/i.test(name)));
  const linksOthers = /<(script[^>]*\ssrc|link[^>]*stylesheet)|["'`]script["'`]|\bcharacterSet\b/i.test(text);
  if (encoding === 'utf-8') return { utf8: filesCare || linksOthers };
  if (encoding) return filesCare ? undefined : {};
  const isGuessed = !isAscii(original.text) && (filesCare || !isAscii(text));
  return { undeclared: isGuessed ? SAMPLE : '' };
};

const isSmaller = (next: Draft, draft: Draft): boolean => {
  const cost = ({ text }: Draft): number => estimateModelPage(text, LIGHT_MODELS[1]);
  return next.text !== draft.text && (next.text.length < draft.text.length * 0.8 || cost(next) < cost(draft));
};

/** `asItIs` leaves the code and the markup as they were typed. */
export const flattenPage = async (
  { draft: opened, survey, notes: given }: OpenedPage,
  asItIs: boolean,
): Promise<PlainText | undefined> => {
  const notes = [...given];
  let draft = opened;
  const step = (next: Draft, note?: string): void => {
    if (note && next.text !== draft.text) notes.push(note);
    draft = next;
  };
  // With a base address, a name may mean any file.
  if (!elementsOf(draft.text).some(element => element.tagName === 'base' && hasAttribute(element, 'href'))) {
    step(inlineSheets(draft, survey));
    step(await inlineScripts(draft, survey));
    if (!asItIs) step(await shrinkEmbeddedPngs(draft, survey), 'Recompressed the PNG images in the page.');
    step(embedFiles(draft, surveyPage(draft, survey.isOpaque)));
  }
  if (!asItIs) {
    const minified = await minifyScripts(draft, survey);
    if (isSmaller(minified, draft)) step(minified, 'Minified the scripts.');
    step(minifyMarkup(draft, survey), 'Minified the markup.');
  }
  const taken = [...opened.files.keys()].filter(name => !draft.files.has(name));
  if (taken.length) notes.push(`Took into ${draft.name}: ${taken.join(', ')}.`);
  const encoding = encodingFor(opened, draft);
  return (
    encoding && {
      name: draft.name,
      text: draft.text,
      written: asItIs ? undefined : withPause(draft, survey),
      encoding,
      files: draft.files,
      notes,
    }
  );
};
