// The development server's own routes, all under /__workbench/. A route returns its answer, or throws a refusal.

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Connect } from 'vite';
import { UserError } from '../shared/errors.ts';

export const BASE = '/__workbench/';

export class Refusal extends Error {
  status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Answer {
  type: string;
  body: string;
}

/** A route that returns nothing has taken the response over. */
export type Route = (
  request: IncomingMessage,
  query: URLSearchParams,
  response: ServerResponse,
) => Answer | undefined | Promise<Answer>;

/** Keyed by method and name, as in 'GET file'. */
export type Routes = Record<string, Route>;

export const json = (value: unknown): Answer => ({ type: 'application/json', body: JSON.stringify(value) });

export const readBody = async (request: IncomingMessage, mostBytes: number): Promise<string> => {
  const tooLarge = new Refusal(413, `That is larger than the limit of ${mostBytes / 2 ** 20} MiB.`);
  if (Number(request.headers['content-length']) > mostBytes) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if ((size += chunk.length) > mostBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
};

/** Any site that the developer has open can send requests to this machine, and the browser says when one did. */
export const isFromElsewhere = ({ headers }: IncomingMessage): boolean =>
  (!!headers.origin && headers.origin.replace(/^https?:\/\//, '') !== (headers.host ?? headers[':authority'])) ||
  /-site$/.test(String(headers['sec-fetch-site']));

export const send = (response: ServerResponse, status: number, { type, body }: Answer): void => {
  const headers = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...headers }).end(body);
};

/** With `sharesBase`, a path that is not among the routes is left to a later handler. */
export const serveRoutes =
  (routes: Routes, sharesBase = false): Connect.NextHandleFunction =>
  async (request, response, next) => {
    const [path, query] = request.url!.split(/\?(.*)/);
    if (`${path}/` === BASE) return void response.writeHead(302, { location: BASE }).end();
    if (!path.startsWith(BASE)) return next();
    const route = routes[`${request.method} ${path.slice(BASE.length)}`];
    if (!route && sharesBase) return next();
    try {
      if (!route) throw new Refusal(404, `There is no ${request.method} ${path}.`);
      if (path !== BASE && isFromElsewhere(request)) throw new Refusal(403, 'Only pages of this server may ask that.');
      const answer = await route(request, new URLSearchParams(query), response);
      if (answer) send(response, 200, answer);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : error instanceof UserError ? 400 : 500;
      send(response, status, { type: 'text/plain', body: (error as Error).message });
    }
  };
