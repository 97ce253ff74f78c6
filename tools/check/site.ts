// Hosts one game for one browser context. The same loopback server is that context's proxy, so a request for any
// other address, from the page or a worker, arrives here and goes no further.

import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Incident } from './protocol.ts';
import type { Files } from './unzip.ts';

/** How a game is loaded: from a server, from disk, or in an iframe on a page of another origin. */
export type Hosting = 'http' | 'file' | 'iframe';

export interface Site {
  hosting: Hosting;
  proxy: string;
  /** What the browser opens. */
  address: string;
  /** The folder that the game's own files are in. */
  gameFolder: string;
  close: () => Promise<void>;
}

// The competition serves each game from a folder, so a path from the root must fail here too.
const FOLDER = '/pinch3d-game/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

const framingPage = (game: string): string =>
  '<!doctype html><link rel="icon" href="data:,"><body style="margin:0;overflow:hidden">' +
  `<iframe src="${game}" allow="autoplay;fullscreen;gamepad" style="display:block;border:0;width:100vw;height:100vh"></iframe>`;

const decodePath = (path: string): string => {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
};

export const openSite = async (
  files: Files,
  hosting: Hosting,
  note: (kind: Incident['kind'], message: string) => void,
): Promise<Site> => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  // A script that closes its browser but not each game must still end.
  server.unref();
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const framingOrigin = `http://localhost:${port}`;

  server.on('request', ({ url: target = '' }, response) => {
    const url = URL.canParse(target, origin) ? new URL(target, origin) : undefined;
    if (url?.origin === framingOrigin) {
      return response.writeHead(200, { 'content-type': 'text/html' }).end(framingPage(`${origin}${FOLDER}index.html`));
    }
    if (url?.origin !== origin) {
      note('request', target);
      return response.writeHead(403).end();
    }
    const path = decodePath(url.pathname).replace(/\/$/, '/index.html');
    const file = path.startsWith(FOLDER) && files.get(path.slice(FOLDER.length));
    if (file)
      return response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(file);
    if (path === '/favicon.ico') return response.writeHead(204).end();
    note('error', `The page asked for ${path.replace(FOLDER, '')}, which is not in the zip`);
    response.writeHead(404).end();
  });
  // Secure requests and WebSockets ask for a tunnel, and show only their host.
  for (const event of ['connect', 'upgrade'] as const) {
    server.on(event, (request, socket) => {
      note('request', request.url ?? '');
      socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
  }

  const folder = hosting === 'file' ? mkdtempSync(join(tmpdir(), 'pinch3d-game-')) : undefined;
  const removeFolder = (): void => void (folder && rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const close = async (): Promise<void> => {
    process.off('exit', removeFolder);
    removeFolder();
    server.close().closeAllConnections();
  };
  if (folder) {
    process.once('exit', removeFolder);
    try {
      for (const [path, content] of files) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      }
    } catch (error) {
      await close();
      throw error;
    }
  }
  const gameFolder = folder ? `${pathToFileURL(folder).href}/` : origin + FOLDER;
  const address = hosting === 'iframe' ? `${framingOrigin}/` : `${gameFolder}index.html`;
  return { hosting, proxy: `127.0.0.1:${port}`, address, gameFolder, close };
};
