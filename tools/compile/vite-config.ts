// The project's own Vite configuration: its aliases, `define` values and plugins.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type ConfigEnv,
  type InlineConfig,
  loadConfigFromFile,
  type Plugin,
  runnerImport,
  type UserConfig,
  type UserConfigExport,
} from 'vite';
import { UserError } from '../shared/errors.ts';
import { forwardSlashes, readText, shownPath } from '../shared/text.ts';

export const PLUGIN_NAME = 'pinch3d';
const OUR_PACKAGES = /\bfrom\s*['"](vite|pinch3d\/vite)['"]/g;
const NO_PLUGIN = '\0pinch3d/vite';

/** In the order in which Vite looks. */
export const findConfig = (dir: string): string | undefined =>
  ['js', 'mjs', 'ts', 'cjs', 'mts', 'cts'].map(kind => join(dir, `vite.config.${kind}`)).find(existsSync);

const isInstalled = (name: string, importer: string): boolean =>
  createRequire(importer)
    .resolve.paths(name)!
    .some(folder => existsSync(join(folder, name.split('/')[0])));

/** Lends our own Vite to the configuration in `file`, and the two variables that Vite's usual loader gives it. */
const lendingPlugin = (file: string): Plugin => ({
  name: `${PLUGIN_NAME}:lend`,
  enforce: 'pre',
  resolveId(source) {
    if (source === 'pinch3d/vite') return NO_PLUGIN;
    if (source === 'vite')
      return { id: pathToFileURL(createRequire(import.meta.url).resolve('vite')).href, external: true };
  },
  load: id => (id === NO_PLUGIN ? 'export const pinch3d = () => []; export default pinch3d;' : undefined),
  transform(code, id) {
    if (id !== forwardSlashes(file)) return;
    const missing = Object.entries({ __dirname: dirname(file), __filename: file }).filter(
      ([name]) => !new RegExp(`\\b(const|let|var)\\s+${name}\\b`).test(code),
    );
    return missing.map(([name, path]) => `const ${name} = ${JSON.stringify(path)};`).join('') + code;
  },
});

/** The configuration, if Vite cannot load it by itself: it imports Vite or our plugin, and the project has not installed that. */
export const borrowedConfig = async (dir: string, env: ConfigEnv): Promise<InlineConfig | undefined> => {
  const file = findConfig(dir);
  if (!file || [...readText(file).matchAll(OUR_PACKAGES)].every(([, name]) => isInstalled(name, file))) return;
  const { module } = await runnerImport<{ default: UserConfigExport }>(file, {
    root: dir,
    logLevel: 'silent',
    plugins: [lendingPlugin(file)],
  });
  const config = await (typeof module.default === 'function' ? module.default(env) : module.default);
  return { ...config, configFile: false };
};

/** The configuration for a build, less our plugin: the build already does its work. */
export const ownConfig = async (dir: string, warnings: string[]): Promise<UserConfig> => {
  const file = findConfig(dir);
  if (!file) return {};
  const env: ConfigEnv = { command: 'build', mode: 'production' };
  try {
    const config = (await borrowedConfig(dir, env)) ?? (await loadConfigFromFile(env, file, dir, 'silent'))?.config;
    const plugins = ((config?.plugins ?? []) as { name?: string }[]).flat(9);
    const others = plugins.filter(plugin => !plugin?.name?.startsWith(PLUGIN_NAME)) as UserConfig['plugins'];
    return { ...config, plugins: others };
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0];
    // Without them the game would build, and then throw at the first name that was to be replaced.
    if (/^(?!\s*\/\/).*\bdefine\s*[:=]/m.test(readText(file))) {
      throw new UserError(`${shownPath(file)} did not load, and the game needs its "define" values: ${cause}`);
    }
    warnings.push(`The Vite configuration did not load, and was left out: ${cause}`);
    return {};
  }
};
