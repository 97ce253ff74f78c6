import { AnyMap, type EncodedSourceMap, encodedMap } from '@jridgewell/trace-mapping';
import { UserError } from '../shared/errors.ts';
import type { Page, Slot } from '../shared/page.ts';
import { bundleProject, findProject } from './bundle.ts';
import type { Bundle } from './bundled.ts';
import { parses, prepareClassicScripts } from './classic.ts';
import { type Emitted, emitScript } from './emit.ts';
import { splitPage } from './html.ts';
import { findKeptNames } from './keep.ts';
import type { SavedKnobs } from './knobs.ts';
import { minifyHtml } from './markup/page.ts';
import { minifyTemplates } from './markup/templates.ts';
import type { Prepared } from './prepared.ts';
import { checkTypes } from './typecheck.ts';

export interface CompileOptions {
  knobs?: SavedKnobs;
  sourceMap?: boolean;
  /** False skips the type check, which changes no byte. */
  typeCheck?: boolean;
  /** Type errors become warnings. */
  allowTypeErrors?: boolean;
}

export interface Compiled {
  page: Page;
  /** From `page.script` to absolute source paths. Only with `sourceMap`. */
  map: EncodedSourceMap | undefined;
  warnings: string[];
}

export const prepareBundle = async (bundle: Bundle, options: CompileOptions = {}): Promise<Prepared> => {
  const typeErrors = options.typeCheck === false ? [] : checkTypes(bundle, options.allowTypeErrors);
  const { doctype, markup, marker, files, scripts, isClosed, warnings } = splitPage(bundle);
  const groups = (scripts ?? []).flatMap(({ classic }) => (classic ? [classic] : []));
  const classics = prepareClassicScripts(bundle.dir, groups, isClosed ? markup : undefined);
  // To the bundle's templates, classic scripts are code that cannot be seen.
  const templates = minifyTemplates(bundle.code, markup.replaceAll(marker, '<script src></script>'));
  const isClassic = !!scripts?.every(({ classic }) => classic);
  const allCode = [...classics.scripts, bundle].map(({ code }) => code).join('\n;');
  const isReadable = !groups.length || parses(allCode, 'script') || parses(allCode, 'module');
  const pieces = (isReadable ? minifyHtml(markup, allCode) : markup).split(marker);
  if (pieces.length !== (scripts?.length ?? 0) + 1) {
    throw new UserError('index.html ends inside a comment or an element that holds only text. Close it.');
  }
  return {
    dir: bundle.dir,
    code: templates.code,
    isClassic,
    keep: findKeptNames(bundle.modules),
    maps: [templates.map as EncodedSourceMap, bundle.map],
    sourceMap: !!options.sourceMap,
    doctype,
    markup: pieces.join(''),
    scripts: scripts?.map(({ attributes, timing, classic }, index) => ({
      at: pieces.slice(0, index + 1).join('').length,
      attributes,
      timing,
      classic: classic && classics.scripts[groups.indexOf(classic)],
    })),
    files,
    warnings: [...typeErrors, ...bundle.warnings, ...warnings, ...classics.warnings, ...templates.warnings],
  };
};

export const prepareProject = async (dir: string, options: CompileOptions = {}): Promise<Prepared> =>
  prepareBundle(await bundleProject(findProject(dir), true), options);

/** Emits each script by itself, and lists them one under another. */
const emitEach = async (prepared: Prepared, knobs?: SavedKnobs): Promise<Emitted & { slots: Slot[] }> => {
  const slots: Slot[] = [];
  const sections: { offset: { line: number; column: number }; map: EncodedSourceMap }[] = [];
  const warnings = new Set<string>();
  let script = '';
  for (const { classic, ...place } of prepared.scripts!) {
    const emitted = await emitScript(classic ? { ...prepared, ...classic, isClassic: true } : prepared, knobs);
    if (slots.length) script += '\n';
    if (emitted.map) sections.push({ offset: { line: script.split('\n').length - 1, column: 0 }, map: emitted.map });
    slots.push({ ...place, start: script.length, end: script.length + emitted.script.length });
    script += emitted.script;
    // Beside a bundle, which is compiled in full, classic scripts are not worth a warning.
    for (const text of emitted.warnings) if (prepared.isClassic || !/classic scripts/.test(text)) warnings.add(text);
  }
  const map = prepared.sourceMap ? encodedMap(new AnyMap({ version: 3, sections })) : undefined;
  return { script, slots, map, warnings: [...warnings] };
};

export const compilePrepared = async (prepared: Prepared, knobs?: SavedKnobs): Promise<Compiled> => {
  const { doctype, markup, files } = prepared;
  const { map, warnings, ...scripts } = await (prepared.scripts ? emitEach : emitScript)(prepared, knobs);
  return { page: { doctype, markup, files, ...scripts }, map, warnings: [...prepared.warnings, ...warnings] };
};

export const compileProject = async (dir: string, options: CompileOptions = {}): Promise<Compiled> =>
  compilePrepared(await prepareProject(dir, options), options.knobs);
