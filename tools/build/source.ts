// A project as a plain Vite server gives it: the author's own page, and each module in a file of its own. This is what
// a zip is compared with, so it shares nothing with a build but the project's settings and what its imports mean.

import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createServer, type InlineConfig, mergeConfig, resolveConfig, searchForWorkspaceRoot } from 'vite';
import type { Build, Script } from '../browser/builds.ts';
import { GAME_FOLDER } from '../browser/site.ts';
import { findProject } from '../compile/bundle.ts';
import { attribute, elementsOf, localPath, scriptKind } from '../compile/elements.ts';
import { importsPlugin } from '../compile/imports.ts';
import { ownConfig } from '../compile/vite-config.ts';
import { engineFolder } from '../shared/package-root.ts';
import { readText } from '../shared/text.ts';
import { loadModules } from './source-modules.ts';

const CLIENT = '@vite/client';
const CLIENT_TAG = new RegExp(`\\n?[ \\t]*<script type="module" src="${GAME_FOLDER}${CLIENT}"></script>\\n`);

/** Vite's own client opens a socket to reload the page. This one only adds the style sheets that modules import. */
const QUIET_CLIENT = `
export const updateStyle = (id, text) =>
  document.head.append(Object.assign(document.createElement('style'), { textContent: text }));
export const removeStyle = () => {};
export const createHotContext = path =>
  /\\.(css|less|s[ac]ss|styl|stylus|pcss|postcss|sss)($|[?&])/.test(path) ? { accept() {}, prune() {} } : undefined;
export const injectQuery = (address, query) =>
  /^[./]/.test(address) ? address + (address.includes('?') ? '&' : '?') + query : address;`;

const serverConfig = async (root: string, cacheDir: string): Promise<InlineConfig> => {
  const { server: _listening, ...own } = await ownConfig(root, []);
  const allow = [searchForWorkspaceRoot(root), engineFolder, cacheDir];
  return mergeConfig(own, {
    root,
    cacheDir,
    configFile: false,
    base: GAME_FOLDER,
    appType: 'custom',
    logLevel: 'silent',
    // What a game keeps for `pinch3d dev`, such as a debug panel, is not a difference.
    mode: 'production',
    define: { 'import.meta.env.DEV': 'false', 'import.meta.env.PROD': 'true' },
    plugins: [importsPlugin(false)],
    resolve: { tsconfigPaths: existsSync(join(root, 'tsconfig.json')) },
    optimizeDeps: { exclude: ['pinch3d'], entries: ['index.html'], holdUntilCrawlEnd: false },
    server: {
      middlewareMode: true,
      ws: false,
      hmr: false,
      watch: null,
      cors: false,
      preTransformRequests: false,
      fs: { strict: true, allow },
    },
  } satisfies InlineConfig);
};

/** The server listens on no port, and does not keep Node running. */
export const sourceBuild = async (dir: string): Promise<Build> => {
  const root = findProject(dir);
  const cacheDir = mkdtempSync(join(tmpdir(), 'pinch3d-vite-'));
  const removeCache = (): void => rmSync(cacheDir, { recursive: true, force: true });
  // Vite sets NODE_ENV for the whole process, and a later build would read it.
  const config = await resolveConfig(await serverConfig(root, cacheDir), 'serve', 'production', 'production');
  const server = await createServer(config);
  process.setMaxListeners(process.getMaxListeners() + 1).once('exit', removeCache);
  const close = async (): Promise<void> => {
    process.off('exit', removeCache).setMaxListeners(process.getMaxListeners() - 1);
    await server.close();
    removeCache();
  };
  try {
    const pagePath = join(root, 'index.html');
    const page = (await server.transformIndexHtml('/index.html', readText(pagePath))).replace(CLIENT_TAG, '');
    const tags = elementsOf(page);
    const addresses = (kind: ReturnType<typeof scriptKind>): string[] =>
      tags
        .flatMap(tag => (scriptKind(tag) === kind && attribute(tag, 'src')) || [])
        .filter(address => localPath(address) !== undefined);
    const modules = await loadModules(server, addresses('module'), [CLIENT]);
    // Test runners end their workers without an exit event, so a cache that holds no package goes now.
    if (!server.environments.client.depsOptimizer?.metadata.depInfoList.length) removeCache();

    const folders = [root, config.publicDir].filter(folder => folder && existsSync(folder));
    const scripts = new Map<string, Script>([['index.html', { file: pagePath }], ...modules]);
    for (const address of addresses('classic')) {
      const path = localPath(address.replace(GAME_FOLDER, ''))!;
      const file = folders.map(folder => resolve(folder, path)).findLast(existsSync);
      if (file) scripts.set(path, { file, code: readText(file) });
    }
    // A project's text is UTF-8, whether its page says so or not.
    const texts = [
      ['index.html', `\ufeff${page}`],
      [CLIENT, QUIET_CLIENT],
      ...[...modules].map(([name, { code }]) => [name, code!]),
    ];
    return {
      files: new Map(texts.map(([name, text]) => [name, Buffer.from(text)])),
      origin: { projectDir: root, scripts },
      server: { answer: server.middlewares, folders, hasModules: modules.size > 0, close },
    };
  } catch (error) {
    await close();
    throw error;
  }
};
