// An entry, up to the point where only the packer's own work is left.

import type { Files } from '../../shared/unzip.ts';
import type { Entry } from './input.ts';
import { isLitter, type Layout, layOut, textOfFiles } from './layout.ts';
import { isPageName, mayAskFor, names } from './names.ts';
import { flattenPage, type OpenedPage, openPage, type PlainText } from './page.ts';
import { shrinkPng } from './png.ts';
import type { Sandbox } from './sandbox.ts';
import { findScriptFiles } from './script-files.ts';

export interface Prepared extends Pick<Layout, 'page' | 'formerNames'> {
  /** What came in, for a page on disk with the files that it asks for. */
  given: Files;
  /** Without junk and with smaller images, but with every page as it came. */
  tidied: Files;
  /** The pages and script files that can be packed, and the other files that then remain. */
  texts: PlainText[];
  rest: Files;
  hadRoadroller: boolean;
  /** What holds for both forms. */
  notes: string[];
}

/** Adds the files around a page that the game may ask for, and those that they may ask for. */
const gatherNeighbours = async (entry: Entry, sandbox: Sandbox): Promise<Entry> => {
  const { page, names: around, read } = entry.loose!;
  const files = new Map(entry.files);
  for (let count = 0; count < files.size; ) {
    count = files.size;
    const { draft, survey } = await openPage(page, files, sandbox);
    const [code, all] = [`${draft.text}\n${survey.text}`, textOfFiles(draft.files)];
    // A file of the same name in a folder that nothing mentions, such as an old build, is another file.
    const isReached = (name: string): boolean =>
      name
        .split('/')
        .slice(0, -1)
        .every(folder => names(`${code}\n${all}`.replaceAll('/', ' '), folder));
    for (const name of around) {
      if (!files.has(name) && (mayAskFor(code, name) || names(all, name)) && isReached(name))
        files.set(name, read(name));
    }
  }
  return { ...entry, files };
};

/** Folders of junk are named once. */
const describeJunk = (junk: string[]): string[] => {
  const shown = new Set(junk.map(name => name.replace(/(^|\/)(__MACOSX|\.git)\/.*/, '$1$2')));
  return shown.size ? [`Left out: ${[...shown].join(', ')}.`] : [];
};

export const prepareEntry = async (read: Entry, sandbox: Sandbox): Promise<Prepared> => {
  const entry = read.loose ? await gatherNeighbours(read, sandbox) : read;
  const { page, files, formerNames, notes } = layOut(entry);
  const opened = new Map<string, OpenedPage>();
  for (const name of new Set([page, ...[...files.keys()].filter(name => isPageName(name) && !isLitter(name))])) {
    opened.set(name, await openPage(name, files, sandbox));
  }
  const surveys = [...opened.values()].map(({ survey }) => survey);
  const everything = [...surveys.map(({ text }) => text), textOfFiles(files, isLitter)].join('\n');
  const isOpaque = surveys.some(survey => survey.isOpaque);

  const tidied = new Map(
    [...files].filter(([name]) => name === page || !isLitter(name) || isOpaque || mayAskFor(everything, name)),
  );
  const kept = new Set([...tidied.keys()].map(name => formerNames.get(name)));
  notes.push(...describeJunk([...entry.skipped, ...[...entry.files.keys()].filter(name => !kept.has(name))]));
  const shrunk: string[] = [];
  for (const [name, content] of surveys.some(({ readsBytes, loadsItself }) => readsBytes || loadsItself)
    ? []
    : tidied) {
    const smaller = await shrinkPng(content);
    if (smaller !== content) shrunk.push(name);
    tidied.set(name, smaller);
  }
  if (shrunk.length) notes.push(`Recompressed without loss: ${shrunk.join(', ')}.`);

  const rest = new Map(tidied);
  const texts: PlainText[] = [];
  for (const [name, each] of opened) {
    notes.push(...each.warnings);
    // Another page may be loaded as text, or into a frame whose owner does not wait for a decoder.
    const isLoaded = name !== page && surveys.some(({ loadsFiles }) => loadsFiles);
    const others = new Map([...rest].filter(([other]) => other !== name));
    const obstacle = each.obstacle ?? (isLoaded ? 'the game may load that file itself' : undefined);
    const text = obstacle
      ? undefined
      : await flattenPage({ ...each, draft: { ...each.draft, files: others } }, entry.script !== undefined);
    if (!text) notes.push(`Left ${name} as it is, because ${obstacle ?? 'other files depend on its encoding'}.`);
    else texts.push(text);
    for (const other of others.keys()) if (text && !text.files.has(other)) rest.delete(other);
  }
  const scripts = texts.length === 1 && opened.size === 1 ? findScriptFiles(opened.get(page)!, rest) : [];
  for (const [name, text] of scripts) texts.push({ name, text, encoding: {}, isScript: true, files: rest, notes: [] });
  for (const { name } of texts) rest.delete(name);
  const hadRoadroller = [...opened.values()].some(each => each.hadRoadroller);
  return { page, formerNames, given: entry.files, tidied, texts, rest, hadRoadroller, notes };
};
