import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { UserError } from '../shared/errors.ts';
import type { Page, Slot } from '../shared/page.ts';
import { bundleProject, findProject } from './bundle.ts';
import type { Bundle } from './bundled.ts';
import { parses, prepareClassicScripts } from './classic.ts';
import { type Emitted, emitScript, stack } from './emit.ts';
import { readOutside } from './flow/world.ts';
import { splitPage } from './html.ts';
import { findKeptNames, keptNamesIn } from './keep.ts';
import type { SavedKnobs } from './knobs.ts';
import { minifyHtml } from './markup/page.ts';
import { minifyTemplates } from './markup/templates.ts';
import { readPageCode } from './page-code.ts';
import { PAUSE } from './page-scripts.ts';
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
  // In the order in which they run.
  const running = (scripts ?? []).filter(({ classic }) => classic).sort((a, b) => +!!a.timing - +!!b.timing);
  const groups = running.map(({ classic }) => classic!);
  const classics = prepareClassicScripts(bundle.dir, groups, isClosed ? markup : undefined);
  // To the bundle's templates, classic scripts are code that cannot be seen.
  const templates = minifyTemplates(bundle.code, markup.replaceAll(marker, '<script src></script>'), true);
  const allCode = [...classics.scripts, bundle.code].join('\n;');
  const isReadable = !groups.length || parses(allCode, 'script') || parses(allCode, 'module');
  const pieces = (isReadable ? minifyHtml(markup, allCode) : markup).split(marker);
  if (pieces.length !== (scripts?.length ?? 0) + 1) {
    throw new UserError('index.html ends inside a comment or an element that holds only text. Close it.');
  }
  const places = scripts?.map((script, index) => ({
    at: pieces.slice(0, index + 1).join('').length,
    attributes: script.attributes,
    timing: script.timing,
    classic: script.classic && running.indexOf(script),
  }));
  const touchesNext = running.map((script, at) => {
    const index = scripts!.indexOf(script);
    const isNext = at + 1 < running.length && scripts![index + 1] === running[at + 1];
    return isNext && !pieces[index + 1].trim() && !script.attributes && script.timing === running[at + 1].timing;
  });
  const pageCode =
    scripts && readPageCode(classics.scripts, markup.replaceAll(marker, '').replace(PAUSE, ''), bundle.code, files);
  const prepared: Prepared = {
    dir: bundle.dir,
    code: templates.code,
    linking: templates.linking,
    patches: pageCode && [...pageCode.outside.patches, ...readOutside(classics.scripts.join('\n')).patches],
    keep: [...findKeptNames(bundle.modules), ...classics.scripts.flatMap(keptNamesIn)],
    maps: [templates.map as EncodedSourceMap, bundle.map],
    sourceMap: !!options.sourceMap,
    doctype,
    markup: pieces.join(''),
    scripts: places,
    files,
    warnings: [...typeErrors, ...bundle.warnings, ...warnings, ...classics.warnings, ...templates.warnings],
  };
  if (!groups.length) return prepared;
  const joined = { ...pageCode, code: classics.scripts, touchesNext };
  return { ...prepared, classic: { ...prepared, code: '', linking: undefined, maps: classics.maps, joined } };
};

export const prepareProject = async (dir: string, options: CompileOptions = {}): Promise<Prepared> =>
  prepareBundle(await bundleProject(findProject(dir), true), options);

/** Emits the classic scripts, and under them the bundle if there is one. */
const emitEach = async (prepared: Prepared, knobs?: SavedKnobs): Promise<Emitted & { slots: Slot[] }> => {
  const classic = prepared.classic && (await emitScript(prepared.classic, knobs));
  const bundle = prepared.scripts!.some(each => each.classic === undefined) && (await emitScript(prepared, knobs));
  const { starts, ...all } = stack([classic, bundle].filter(part => !!part));
  const slots = prepared.scripts!.flatMap(({ classic: at, ...place }) => {
    const stretch = at === undefined ? { start: starts.at(-1)!, end: all.script.length } : classic!.stretches![at];
    return stretch ? { ...place, ...stretch } : [];
  });
  return { ...all, slots };
};

export const compilePrepared = async (prepared: Prepared, knobs?: SavedKnobs): Promise<Compiled> => {
  const { doctype, markup, files } = prepared;
  const { script, slots, map, warnings }: Emitted & { slots?: Slot[] } = await (prepared.scripts
    ? emitEach
    : emitScript)(prepared, knobs);
  return {
    page: { doctype, markup, files, script, ...(slots && { slots }) },
    map,
    warnings: [...prepared.warnings, ...warnings],
  };
};

export const compileProject = async (dir: string, options: CompileOptions = {}): Promise<Compiled> =>
  compilePrepared(await prepareProject(dir, options), options.knobs);
