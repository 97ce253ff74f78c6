// `pinch3d dev`: Vite's development server, with the engine resolved as the compiler resolves it, the overlay added
// to the game's page, and the workbench beside it. It serves the project and the engine, and nothing else.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, type InlineConfig, mergeConfig, type Plugin } from 'vite';
import { findProject } from '../compile/bundle.ts';
import { importsPlugin } from '../compile/imports.ts';
import { borrowedConfig } from '../compile/vite-config.ts';
import { UserError } from '../shared/errors.ts';
import { pageModule } from '../shared/inject.ts';
import { engineFolder } from '../shared/package-root.ts';
import { doctypePlugin } from './doctype.ts';
import { errorRoutes, logServerErrors } from './errors.ts';
import { fileRoutes } from './files.ts';
import { stayInside } from './guard.ts';
import { BASE, type Routes, serveRoutes } from './http.ts';
import { instrumentPlugin } from './instrument.ts';
import { type StandInOptions, standInPlugin } from './stand-ins.ts';
import { workbenchRoutes } from './workbench/routes.ts';

export interface DevOptions extends StandInOptions {
  /** By default 5173, or the next that is free. 0 is any free port. */
  port?: number;
  /** The address to listen on. By default loopback. */
  host?: string;
  log?: (line: string) => void;
}

export interface DevServer {
  /** The game's addresses, each ending in a slash. The first is for this machine. */
  urls: string[];
  close: () => Promise<void>;
}

/** The engine's functions that the overlay stands in front of. */
const WATCHED =
  /^(startLoop|render|createScreenPass|capsuleContacts|eachTriangleNear|castWalls|slideOnGrid|densityProbe|probeDensity|respond|solve|vecAt|faceAlong|step[A-Z]\w*)$/;

const toolsPlugin = (root: string, log: (line: string) => void): Plugin => ({
  name: 'pinch3d:tools',
  configureServer(server) {
    const routes: Routes = {
      'GET overlay.js': async () => ({
        type: 'text/javascript',
        body: `${await pageModule(new URL('./page/main', import.meta.url))}.install()`,
      }),
      ...fileRoutes(root, log),
      ...errorRoutes(server, log),
      ...workbenchRoutes(server),
    };
    server.middlewares.use(serveRoutes(routes)).use(stayInside(server.environments.client.config));
    // Browsers ask for an icon unbidden, and show an error in the console when a game has none.
    return () => server.middlewares.use('/favicon.ico', (_, response) => response.writeHead(204).end());
  },
  // A classic script runs before any of the game's, which the recorder needs. The build declares the same charset.
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { charset: 'utf-8' }, injectTo: 'head-prepend' },
    { tag: 'script', attrs: { src: `${BASE}overlay.js` }, injectTo: 'head-prepend' },
  ],
});

export const startDevServer = async (dir: string, options: DevOptions = {}): Promise<DevServer> => {
  const { port, host = '127.0.0.1', log = console.error } = options;
  const root = findProject(dir);
  const config: InlineConfig = {
    root,
    base: '/',
    appType: 'mpa',
    logLevel: 'silent',
    clearScreen: false,
    plugins: [
      instrumentPlugin(WATCHED),
      importsPlugin(false),
      standInPlugin(options),
      toolsPlugin(root, log),
      doctypePlugin,
    ],
    resolve: { tsconfigPaths: existsSync(join(root, 'tsconfig.json')) },
    cacheDir: join(root, 'node_modules', '.vite'),
    // With nothing installed there is nothing to prepare, and so no cache is written.
    optimizeDeps: { exclude: ['pinch3d'], noDiscovery: !existsSync(join(root, 'node_modules')) },
    server: { host, port, strictPort: !!port, cors: false, fs: { strict: true, allow: [root, engineFolder] } },
  };
  const server = await borrowedConfig(root, { command: 'serve', mode: 'development' })
    .then(own => createServer(mergeConfig(own ?? {}, config)))
    .catch((error: Error) => {
      throw new UserError(`The Vite configuration did not load: ${error.message.split('\n')[0]}`);
    });
  logServerErrors(server, log);
  try {
    await server.listen();
  } catch (error) {
    await server.close();
    throw new UserError(`Cannot listen on ${host}: ${(error as Error).message}. Choose another --port or --host.`);
  }
  return { urls: [...server.resolvedUrls!.local, ...server.resolvedUrls!.network], close: () => server.close() };
};
