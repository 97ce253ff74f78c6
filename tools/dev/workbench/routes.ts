// The workbench's part of the development server: its page, the project as one bundle, and word of each save.

import { readFileSync, statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { relative } from 'node:path';
import type { ViteDevServer } from 'vite';
import { describeFolder } from '../files.ts';
import { json, type Routes } from '../http.ts';
import { bundleForWorkbench } from './bundle.ts';
import { pageFile, pageScript } from './page-script.ts';
import type { Build } from './protocol.ts';
import { listDataFiles } from './survey.ts';

const OUTPUT = /^(dist|recordings|\.pinch3d)([\\/]|$)|\.tmp$|\.sw.$|~$|\.timestamp-/;
/** The watcher drops a second write to a file within 50 ms, which is how some editors save. */
const SECOND_LOOK_MS = 80;

const stamp = (path: string): string => {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.mtimeMs} ${stats?.size}`;
};

export const workbenchRoutes = ({ config: { root }, watcher }: ViteDevServer): Routes => {
  const listeners = new Set<ServerResponse>();
  let build: Promise<Build> | undefined;

  const onChange = (path: string): void => {
    build = undefined;
    for (const listener of listeners) listener.write('data: changed\n\n');
    const seen = stamp(path);
    setTimeout(() => stamp(path) !== seen && onChange(path), SECOND_LOOK_MS).unref();
  };
  watcher.on('all', (_event, path) => OUTPUT.test(relative(root, path)) || onChange(path));

  const asset = (name: string, type: string) => () => ({ type, body: readFileSync(pageFile(name), 'utf8') });
  return {
    'GET ': asset('index.html', 'text/html'),
    'GET style.css': asset('style.css', 'text/css'),
    'GET panels.css': asset('panels.css', 'text/css'),
    'GET app.js': async () => ({ type: 'text/javascript', body: `${await pageScript('app.ts')}.start()` }),
    'GET build': async () => json(await (build ??= bundleForWorkbench(root))),
    'GET folder': () => json(describeFolder(root, listDataFiles(root))),
    'GET events': (_request, _query, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
      // A page that was away may have missed a save.
      response.write('retry: 1000\ndata: connected\n\n');
      listeners.add(response.on('close', () => listeners.delete(response)));
      return undefined;
    },
  };
};
