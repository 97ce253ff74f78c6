// Bundles a project for the workbench: one script in which each module runs only when it is asked for.

import { join, relative, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { build, type InlineConfig, loadConfigFromFile, mergeConfig, type Plugin, type Rolldown } from 'vite';
import { bundleConfig, PLUGIN_NAME } from '../compile/bundle.ts';
import { importsPlugin } from '../compile/imports.ts';
import { describePlace, forwardSlashes } from '../compile/text.ts';
import { engineFolder, instrumentPlugin } from '../dev/instrument.ts';
import { UserError } from '../errors.ts';
import type { Build, Survey } from './protocol.ts';
import { surveyProject } from './survey.ts';

const ENTRY = '\0pinch3d-workbench';

/** The engine's functions that are steps of modelling, beside the verbs of `Shape`. */
export const TRACED = ['cube', 'shapeFrom', 'carve', 'bake'];

const entryPlugin = (root: string, { modules, entries }: Survey): Plugin => {
  const fullPath = (path: string): string => forwardSlashes(join(root, path));
  const loaders = modules
    .filter(({ exports }) => exports.length)
    .map(({ path }) => `${JSON.stringify(path)}: () => import(${JSON.stringify(fullPath(path))})`);
  const entry = `import { Shape } from ${JSON.stringify(`${engineFolder}/shape/shape.ts`)};
    globalThis.pinch3dWrap('Shape', Shape);
    globalThis.pinch3dModules = { ${loaders.join(', ')} };`;
  return {
    name: 'pinch3d:workbench',
    enforce: 'pre',
    resolveId: { filter: { id: /pinch3d-workbench$/ }, handler: () => ENTRY },
    load: { filter: { id: /pinch3d-workbench$/ }, handler: () => entry },
    transform(code, id) {
      const script = entries.find(path => fullPath(path) === id);
      const message = `This needs ${script}, which starts the game. Move what it needs to another module.`;
      // The condition keeps the bundler from dropping the exports that follow.
      return (
        script && { code: `if (globalThis.pinch3dWrap) throw Error(${JSON.stringify(message)});${code}`, map: null }
      );
    },
  };
};

const describeLog = (root: string, { message, loc, id }: Rolldown.RolldownLog): string => {
  const file = loc?.file ?? id;
  const place = file && loc ? `${describePlace(root, resolve(root, file), loc.line, loc.column + 1)}: ` : '';
  return place + stripVTControlCharacters(message).replace(/^(Error: |\[[^\]]+\] )+|\n.*/gs, '');
};

const ownConfig = async (root: string, _warnings: string[]): Promise<InlineConfig> => {
  const { config } =
    (await loadConfigFromFile({ command: 'build', mode: 'development' }, undefined, root, 'silent')) ?? {};
  const plugins = ((config?.plugins ?? []) as Plugin[]).flat(9);
  return { ...config, plugins: plugins.filter(plugin => !plugin?.name?.startsWith(PLUGIN_NAME)) };
};

/** `root` is a folder from `findProject`. */
export const bundleForWorkbench = async (root: string): Promise<Build> => {
  const survey = surveyProject(root);
  const inline: InlineConfig = {
    root,
    configFile: false,
    logLevel: 'silent',
    define: { 'import.meta.env.DEV': 'true', 'import.meta.env.PROD': 'false' },
    plugins: [entryPlugin(root, survey), instrumentPlugin(TRACED), importsPlugin(false)],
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
          sourcemapPathTransform: (source, mapPath) => forwardSlashes(relative(root, join(mapPath, '..', source))),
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
    throw new UserError(describeLog(root, first));
  }
};
