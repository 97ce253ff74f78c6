// Errors in the running game and in its files, each as one message that starts with the file and line.

import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type EncodedSourceMap, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { Rolldown, ViteDevServer } from 'vite';
import { describePlace } from '../shared/text.ts';
import { isInside } from './guard.ts';
import { json, type Routes, readBody } from './http.ts';

const locate = async (server: ViteDevServer, stack: string): Promise<string | undefined> => {
  const { root } = server.config;
  for (const [, address, line, column] of stack.matchAll(/https?:\/\/[^/\s]+(\/\S*):(\d+):(\d+)/g)) {
    const module = await server.environments.client.moduleGraph.getModuleByUrl(decodeURI(address));
    if (!module?.file || module.file.includes('/node_modules/') || !isInside(root, module.file)) continue;
    const served = { line: Number(line), column: Number(column) - 1 };
    const map = module.transformResult?.map;
    const place = map?.mappings ? originalPositionFor(new TraceMap(map as EncodedSourceMap), served) : served;
    if (place.line) return describePlace(root, module.file, place.line, place.column + 1);
  }
};

export const errorRoutes = (server: ViteDevServer, log: (line: string) => void): Routes => ({
  'POST error': async request => {
    const { message, stack } = JSON.parse(await readBody(request, 2 ** 20));
    const place = await locate(server, String(stack));
    const text = `${place ? `${place}: ` : ''}${stripVTControlCharacters(String(message)).replace(/^(Uncaught )?Error: /, '')}`;
    log(`error: ${text}`);
    return json(text);
  },
});

/** Vite reports a broken file twice and at length. This gives one line for each. */
export const logServerErrors = (server: ViteDevServer, log: (line: string) => void): void => {
  const { root, logger } = server.config;
  let last = '';
  server.watcher.on('all', () => (last = ''));
  logger.error = (message, options) => {
    const error = options?.error as (Rolldown.RolldownLog & { errors?: Rolldown.RolldownLog[] }) | undefined;
    const { loc, id = error?.id, message: cause = message } = error?.errors?.[0] ?? error ?? {};
    const file = id ?? loc?.file;
    const place = file && loc ? `${describePlace(root, resolve(file), loc.line, loc.column + 1)}: ` : '';
    const text = `error: ${place}${stripVTControlCharacters(cause).replace(/^\[\w+\] |\n.*/gs, '')}`;
    if (text !== last) log((last = text));
  };
};
