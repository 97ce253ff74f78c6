// Hosts one game for one browser context. The same loopback server is that context's proxy, so a request for any
// other address, from the page or a worker, arrives here and goes no further.

import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, extname, join, posix, toNamespacedPath } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Build } from './builds.ts';
import type { Incident } from './protocol.ts';
import { makeScratch } from './scratch.ts';

/** How a game is loaded: from a server, from disk, or in an iframe on a page of another origin. */
export type Hosting = 'http' | 'file' | 'iframe';

export interface Site {
  hosting: Hosting;
  proxy: string;
  /** The game's page. */
  address: string;
  /** The page of another origin that holds the game's frame. */
  framingAddress: string;
  /** The folder that the game's own files are in. */
  gameFolder: string;
  /** Reports that the page asked for an address at which there is no file. */
  noteMissing: (address: string) => void;
  close: () => Promise<void>;
}

// The competition serves each game from a folder, so a path from the root must fail here too.
export const GAME_FOLDER = '/pinch3d-game/';
/** What the game's frame shows first. */
const EMPTY_PAGE = '/pinch3d-empty';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.htm': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** What a browser fetches for its own tabs and menus. A game plays the same without them. */
const ICON = /(^|\/)(favicon[^/]*|apple-touch-icon[^/]*|[^/]*\.(ico|webmanifest)|manifest\.json)$/i;
/** A game may use any device. Without leave, the browser logs an error for merely listening to one. */
const ALLOWED = [
  ...[
    'accelerometer',
    'autoplay',
    'camera',
    'clipboard-read',
    'clipboard-write',
    'fullscreen',
    'gamepad',
    'geolocation',
  ],
  ...['gyroscope', 'magnetometer', 'microphone', 'midi', 'screen-wake-lock', 'web-share', 'xr-spatial-tracking'],
].join(';');

const framingPage = (address: string): string =>
  '<!doctype html><link rel="icon" href="data:,"><body style="margin:0;overflow:hidden">' +
  `<iframe src="${address}" allow="${ALLOWED}" style="display:block;border:0;width:100vw;height:100vh"></iframe>`;

const decodePath = (path: string): string => {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
};

/** The name in the game's folder, with any query, of an address that is written in the file `from`. */
export const nameOfAddress = (address: string, from = ''): string | undefined => {
  const folder = `http://game.invalid${GAME_FOLDER}`;
  const { href, pathname, search } = new URL(address, folder + encodeURI(from));
  return href.startsWith(folder) ? decodePath(pathname).slice(GAME_FOLDER.length) + search : undefined;
};

const isServed = (path: string): boolean => !/^(\.|node_modules$)/.test(basename(path));

export const openSite = async (
  { files, page = 'index.html', server: source }: Build,
  hosting: Hosting,
  note: (kind: Incident['kind'], message: string) => void,
  browserProgram?: string,
): Promise<Site> => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  // A script that closes its browser but not each game must still end.
  server.unref();
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const framingOrigin = `http://localhost:${port}`;

  const folder = hosting === 'file' ? makeScratch(browserProgram, 'pinch3d-game-') : undefined;
  const gameFolder = folder ? `${pathToFileURL(folder).href}/` : origin + GAME_FOLDER;

  const noteMissing = (address: string, isIcon = false): void => {
    const [path, root] = [address, gameFolder].map(each => decodePath(new URL(each).pathname));
    // Named as the page names it, so that the message is the same wherever the page lies.
    const name = path.startsWith(root) ? posix.relative(posix.dirname(root + page), path) : path;
    const message = `The page asked for ${name}, which is not in the ${source ? 'project' : 'zip'}`;
    note(isIcon || ICON.test(path) ? 'icon' : 'error', message);
  };

  server.on('request', (request, response) => {
    const { url: target = '' } = request;
    const send = (type: string, body: string | Uint8Array): void =>
      void response.writeHead(200, { 'content-type': type }).end(body);
    const url = URL.canParse(target, origin) ? new URL(target, origin) : undefined;
    if (url?.origin === framingOrigin) return send('text/html', framingPage(origin + EMPTY_PAGE));
    if (url?.origin !== origin) {
      note('request', target);
      return response.writeHead(403).end();
    }
    const path = decodePath(url.pathname).replace(/\/$/, '/index.html');
    if (path === EMPTY_PAGE) return send('text/html', '<!doctype html>');
    if (path === '/favicon.ico') return response.writeHead(204).end();
    const missing = (): void => {
      noteMissing(url.href.replace(/\/$/, '/index.html'), request.headers['sec-fetch-dest'] === 'manifest');
      response.writeHead(404).end();
    };
    if (!path.startsWith(GAME_FOLDER)) return missing();
    // To Vite, a query makes another module of the same file.
    const bare = path.slice(GAME_FOLDER.length);
    const name = source && (bare !== 'index.html' || files.has(bare + url.search)) ? bare + url.search : bare;
    const file = files.get(name);
    const isScript = source && name !== 'index.html';
    if (file) return send(TYPES[isScript ? '.js' : extname(path).toLowerCase()] ?? 'application/octet-stream', file);
    if (!source) return missing();
    request.url = url.pathname + url.search;
    response.once('finish', () => {
      const { statusCode } = response;
      if (statusCode >= 400 && statusCode !== 404) note('error', `Vite answered ${statusCode} for ${name}`);
    });
    source.answer(request, response, missing);
  });
  // Secure requests and WebSockets ask for a tunnel, and show only their host.
  for (const event of ['connect', 'upgrade'] as const) {
    server.on(event, (request, socket) => {
      note('request', request.url ?? '');
      socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
  }

  const removeFolder = (): void => void (folder && rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const close = async (): Promise<void> => {
    process.off('exit', removeFolder);
    removeFolder();
    server.close().closeAllConnections();
  };
  if (folder) {
    process.once('exit', removeFolder);
    try {
      for (const from of source?.folders ?? []) {
        // On Windows the filter may be given paths that begin with \\?\.
        const filter = (path: string): boolean => toNamespacedPath(path) === toNamespacedPath(from) || isServed(path);
        cpSync(from, folder, { recursive: true, filter });
      }
      for (const [path, content] of source ? [] : files) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
    } catch (error) {
      await close();
      throw error;
    }
  }
  const address = gameFolder + page.split('/').map(encodeURIComponent).join('/');
  const addresses = { address, framingAddress: `${framingOrigin}/`, gameFolder };
  return { hosting, proxy: `127.0.0.1:${port}`, ...addresses, noteMissing, close };
};
