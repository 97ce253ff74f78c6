// Vite turns a project into one page, one ES script, one style sheet and loose files. Nothing is minified here.
// Only files in the project's own folder configure it, so the result is the same wherever the project lies.

import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, type InlineConfig, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import { UserError } from '../shared/errors.ts';
import { upperDrive } from '../shared/path-names.ts';
import { checkProjectPath } from '../shared/paths.ts';
import { describePlace, forwardSlashes, normalizeText, readText, shownPath } from '../shared/text.ts';
import { createAssetNamer } from './asset-names.ts';
import type { Bundle } from './bundled.ts';
import { checkScriptsExist } from './html.ts';
import { IMPORT_WARNING, importsPlugin } from './imports.ts';
import { createImageInliner } from './inline-images.ts';
import { findLoadedFiles } from './loaded/files.ts';
import { pointAtOriginal } from './loaded/twins.ts';
import { commentTagsPlugin } from './markup/comment-tags.ts';
import { sheetOrderPlugins } from './markup/sheet-order.ts';
import { checkLooseSize, listPublic, MOST_LOOSE_BYTES, readFiles } from './public.ts';
import { unmarkedPlace } from './shield/places.ts';
import { shieldPlugin } from './shield/plugin.ts';
import { checkAddresses } from './sources.ts';
import { ownConfig, PLUGIN_NAME } from './vite-config.ts';

const TEXT_FILE = /\.(svg|css|[cm]?js|json|html|txt|glsl|vert|frag|xml|csv|md|level|obj|gltf|webmanifest)$/i;

/** The project's real folder, once it is known to hold a page whose scripts exist. */
export const findProject = (dir: string): string => {
  const page = join(resolve(dir), 'index.html');
  if (!existsSync(page)) {
    throw new UserError(`${page} does not exist. A project is a folder whose index.html loads the game's script.`);
  }
  checkProjectPath(dir, /[?\\]/);
  const root = upperDrive(realpathSync(dirname(page)));
  const html = readText(page);
  checkAddresses(join(root, 'index.html'), html);
  checkScriptsExist(root, html);
  return root;
};

export const publicFolder = (dir: string, { publicDir = 'public' }: UserConfig): string | false =>
  !!publicDir && resolve(dir, publicDir);

/** The settings that every build of ours runs under, from the command line or as a plugin. */
export const bundleConfig = (dir: string, publicDir = publicFolder(dir, {})): UserConfig => {
  const tsconfig = join(dir, 'tsconfig.json');
  if (existsSync(tsconfig) && !isUtf8(readFileSync(tsconfig))) {
    throw new UserError(`${shownPath(tsconfig)} is not UTF-8 text. Save it as UTF-8.`);
  }
  const namer = createAssetNamer(dir, publicDir);
  const images = createImageInliner();
  return {
    base: './',
    // Rolldown strips types itself, and unlike Vite's pass it can be told not to look for a tsconfig.json above us.
    oxc: false,
    define: {
      'import.meta.env.DEV': 'false',
      'import.meta.env.PROD': 'true',
      'process.env.NODE_ENV': '"production"',
    },
    resolve: { tsconfigPaths: existsSync(tsconfig) },
    experimental: { renderBuiltUrl: images.address },
    worker: {
      plugins: () => [importsPlugin(true), images.workerPlugin],
      rolldownOptions: { output: { entryFileNames: namer.worker, assetFileNames: namer.asset, strict: true } },
    },
    build: {
      target: 'esnext',
      minify: false,
      cssMinify: false,
      sourcemap: 'hidden',
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: 0,
      assetsDir: '',
      copyPublicDir: false,
      emptyOutDir: false,
      reportCompressedSize: false,
      rolldownOptions: {
        tsconfig: existsSync(tsconfig) && tsconfig,
        plugins: [commentTagsPlugin(), shieldPlugin(dir), images.plugin],
        output: {
          minify: false,
          codeSplitting: false,
          topLevelVar: false,
          assetFileNames: asset => images.note(namer.asset(asset), asset.source),
          sourcemapPathTransform: (source, mapPath) => forwardSlashes(resolve(dirname(mapPath), source)),
        },
      },
    },
  };
};

/** An imported text file gets one kind of line ending, so that every checkout builds the same zip. */
const assetBytes = ({ fileName, source }: Rolldown.OutputAsset): Uint8Array => {
  const bytes = Buffer.from(source);
  const isPlainText = TEXT_FILE.test(fileName) && isUtf8(bytes) && !bytes.includes(0);
  return isPlainText ? Buffer.from(bytes.toString().replace(/\r\n?/g, '\n')) : bytes;
};

/** Refuses a file that is imported into the script as data and cannot be meant, before the compiler spends time on it. */
const checkInlinedSizes = (chunk: Rolldown.OutputChunk | undefined, budget?: number): void => {
  for (const [id, { renderedLength }] of Object.entries(chunk?.modules ?? {})) {
    if (renderedLength <= MOST_LOOSE_BYTES || /\.[cm]?[jt]sx?$/i.test(id)) continue;
    const path = id.replace(/\?.*/, '');
    if (existsSync(path)) checkLooseSize([{ path, size: statSync(path).size }], budget);
  }
};

/** Sorts what Vite made into a `Bundle`. */
export const collectBundle = (
  dir: string,
  outputs: (Rolldown.OutputChunk | Rolldown.OutputAsset)[],
  publicDir: string | false,
  modules: string[],
  budget?: number,
): Bundle => {
  const chunk = outputs.find(output => output.type === 'chunk');
  const isSourceMap = ({ fileName, originalFileNames }: Rolldown.OutputAsset): boolean =>
    fileName.endsWith('.map') && !originalFileNames.length;
  const assets = outputs.filter(output => output.type === 'asset').filter(asset => !isSourceMap(asset));
  const sheetsAndPages = assets.filter(({ fileName }) => /\.(css|html)$/.test(fileName)).map(({ source }) => source);
  const listing = listPublic(publicDir, budget, [chunk?.code, ...sheetsAndPages].join('\n'));
  const files = readFiles(listing.files);
  const imported = assets.filter(({ fileName }) => fileName !== 'index.html');
  const sizes = imported.map(({ fileName, originalFileNames: [path = fileName], source }) => ({
    path: resolve(dir, path),
    size: source.length,
  }));
  checkLooseSize([...listing.files, ...sizes], budget);
  checkInlinedSizes(chunk, budget);
  for (const asset of assets) {
    const { fileName, source } = asset;
    if (!Object.hasOwn(files, fileName)) files[fileName] = assetBytes(asset);
    else if (!Buffer.from(source).equals(files[fileName])) {
      throw new UserError(`A Vite plugin makes ${fileName}, and so does the public folder. Rename one of them.`);
    }
  }
  const { 'index.html': page, ...others } = files;
  const code = chunk?.code ?? '';
  let html = normalizeText(Buffer.from(page).toString());
  const loaded = findLoadedFiles({ dir, html, code, files: others });
  checkLooseSize([...listing.files, ...sizes, ...loaded.files], budget);
  const texts = [code, ...imported.flatMap(({ source }) => (typeof source === 'string' ? source : []))];
  for (const { fileName, originalFileNames } of imported) {
    const twin = loaded.files.find(({ path }) => originalFileNames.some(name => resolve(dir, name) === resolve(path)));
    const changed = twin && pointAtOriginal(html, fileName, twin.name, texts);
    if (!changed) continue;
    html = changed;
    delete others[fileName];
  }
  return {
    dir,
    html,
    scriptName: chunk?.fileName,
    code,
    map: chunk?.map ? JSON.parse(chunk.map.toString()) : { version: 3, sources: [], names: [], mappings: '' },
    files: { ...others, ...readFiles(loaded.files) },
    added: loaded.files.map(({ name }) => name),
    modules: [...modules].sort(),
    publicPaths: listing.inputs,
    warnings: [...listing.warnings, ...loaded.warnings],
  };
};

export const describeLog = (dir: string, log: Rolldown.RolldownLog): string => {
  const message = stripVTControlCharacters(log.message).replace(/^(Error: |\[[^\]]+\] )+/, '');
  const cause = message.split('\n')[0];
  const file = log.loc?.file ?? log.id;
  if (!file || !log.loc?.line) return cause;
  const { line, column } = log.plugin ? log.loc : unmarkedPlace(forwardSlashes(resolve(dir, file)), log.loc);
  return `${describePlace(dir, resolve(dir, file), line, column + 1)}: ${cause}`;
};

/** Bundles the project in `dir`, a folder from `findProject`. */
export const bundleProject = async (dir: string, release: boolean, budget?: number): Promise<Bundle> => {
  const warnings: string[] = [];
  const modules: string[] = [];
  const own = await ownConfig(dir, warnings);
  const publicDir = publicFolder(dir, own);
  // Before Vite starts, so that what cannot be meant is refused at once.
  listPublic(publicDir, budget);
  const inline: InlineConfig = {
    root: dir,
    configFile: false,
    logLevel: 'silent',
    plugins: [
      importsPlugin(release),
      ...sheetOrderPlugins(),
      { name: `${PLUGIN_NAME}:modules`, moduleParsed: ({ id }) => void modules.push(id) },
    ],
    build: {
      write: false,
      watch: null,
      rolldownOptions: {
        onLog(_level, log) {
          const text = describeLog(dir, log);
          if (log.code === 'UNRESOLVED_IMPORT') throw new UserError(`${text}. Check the path, or run npm install.`);
          if (log.code === 'IMPORT_IS_UNDEFINED' || log.pluginCode === IMPORT_WARNING) warnings.push(text);
        },
      },
    },
  };
  try {
    const { output } = (await build(
      mergeConfig(mergeConfig(own, bundleConfig(dir, publicDir)), inline),
    )) as Rolldown.RolldownOutput;
    const bundle = collectBundle(dir, output, publicDir, modules, budget);
    return { ...bundle, defined: Object.keys(own.define ?? {}), warnings: [...warnings, ...bundle.warnings] };
  } catch (error) {
    const logs = (error as { errors?: Rolldown.RolldownLog[] }).errors ?? [error as Rolldown.RolldownLog];
    throw new UserError(logs.map(log => describeLog(dir, log)).join('\n'));
  }
};
