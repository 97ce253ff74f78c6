// Bundles a project for the workbench: one script in which each module runs only when it is asked for.

import { join, relative } from 'node:path';
import { build, type InlineConfig, mergeConfig, type Plugin, type Rolldown } from 'vite';
import { bundleConfig, describeLog } from '../../compile/bundle.ts';
import { importsPlugin } from '../../compile/imports.ts';
import { ownConfig } from '../../compile/vite-config.ts';
import { UserError } from '../../shared/errors.ts';
import { engineFolder } from '../../shared/package-root.ts';
import { forwardSlashes } from '../../shared/text.ts';
import { engineFiles, instrumentPlugin } from '../instrument.ts';
import type { Excerpt } from './entry-sounds.ts';
import type { Build, Survey } from './protocol.ts';
import { surveyProject } from './survey.ts';

const ENTRY = '\0pinch3d-workbench';
/** Goes before the ending of a script's name, to name its excerpt: a module beside it that is on no disk. */
const EXCERPT = '.pinch3d-sounds';

/** The engine's functions that are steps of modelling, beside the verbs of `Shape`. */
const TRACED = /^(cube|shapeFrom|lathe|extrude|arch|wall|carve|mirror|repeat|terrainShape|paintTrails|bake)$/;

const excerptName = (path: string): string => path.replace(/\.\w+$/, `${EXCERPT}$&`);

const excerptPlugin = (root: string, excerpts: Map<string, Excerpt>): Plugin => {
  const byId = new Map([...excerpts].map(([path, each]) => [forwardSlashes(join(root, excerptName(path))), each]));
  const filter = { id: new RegExp(EXCERPT) };
  return {
    name: 'pinch3d:excerpts',
    enforce: 'pre',
    resolveId: { filter, handler: id => (byId.has(id) ? id : undefined) },
    load: { filter, handler: id => (byId.has(id) ? '' : undefined) },
    transform: { filter, handler: (_, id) => byId.get(id) },
  };
};

const entryPlugin = (root: string, { modules, entries }: Survey): Plugin => {
  const fullPath = (path: string): string => forwardSlashes(join(root, path));
  const loaders = modules
    .filter(({ exports }) => exports.length)
    .map(({ path }) => {
      const file = fullPath(entries.includes(path) ? excerptName(path) : path);
      return `${JSON.stringify(path)}: () => import(${JSON.stringify(file)})`;
    });
  const entry = `import { Shape } from ${JSON.stringify(`${engineFolder}/shape/shape.ts`)};
    globalThis.pinch3dWrap('Shape', Shape);
    globalThis.pinch3dModules = { ${loaders.join(', ')} };`;
  return {
    name: 'pinch3d:workbench',
    enforce: 'pre',
    resolveId: { filter: { id: /pinch3d-workbench$/ }, handler: () => ENTRY },
    load: { filter: { id: /pinch3d-workbench$/ }, handler: () => entry },
    transform: {
      filter: { id: { exclude: engineFiles } },
      handler(code, id) {
        const script = entries.find(path => fullPath(path) === id);
        if (!script) return;
        const message = `This module imports ${script}, which starts the game. Move what it needs out of there.`;
        // The condition keeps the bundler from dropping the exports that follow.
        return { code: `if (globalThis.pinch3dWrap) throw Error(${JSON.stringify(message)});${code}`, map: null };
      },
    },
  };
};

/** `root` is a folder from `findProject`. */
export const bundleForWorkbench = async (root: string): Promise<Build> => {
  const { survey, excerpts } = surveyProject(root);
  const inline: InlineConfig = {
    root,
    configFile: false,
    logLevel: 'silent',
    define: { 'import.meta.env.DEV': 'true', 'import.meta.env.PROD': 'false' },
    plugins: [excerptPlugin(root, excerpts), entryPlugin(root, survey), instrumentPlugin(TRACED), importsPlugin(false)],
    build: {
      write: false,
      watch: null,
      assetsInlineLimit: () => true,
      rolldownOptions: {
        input: ENTRY,
        onLog(_level, log) {
          if (log.code === 'UNRESOLVED_IMPORT') throw new UserError(describeLog(root, log));
        },
        output: {
          sourcemapExcludeSources: true,
          sourcemapPathTransform: (source, mapPath) =>
            forwardSlashes(relative(root, join(mapPath, '..', source))).replace(EXCERPT, ''),
        },
      },
    },
  };
  try {
    const config = mergeConfig(mergeConfig(await ownConfig(root, []), bundleConfig(root)), inline);
    const [{ code, map }] = ((await build(config)) as Rolldown.RolldownOutput).output;
    return { ...survey, code, map: String(map) };
  } catch (error) {
    const [first] = (error as { errors?: Rolldown.RolldownLog[] }).errors ?? [error as Rolldown.RolldownLog];
    throw new UserError(describeLog(root, first).replaceAll(EXCERPT, ''));
  }
};
