// What a development server puts in place of the competition's relay, of a second player and of a headset.
// `pinch3d dev` and the Vite plugin share it. The game's source stays as it is: a script that runs first does the work.

import { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Plugin, ViteDevServer } from 'vite';
import { checkRelayAddress, RELAY_ADDRESS } from '../browser/addresses.ts';
import { createRooms } from '../browser/relay.ts';
import { PLUGIN_NAME } from '../compile/vite-config.ts';
import { pageModule } from '../shared/inject.ts';
import { BASE, Refusal, type Route, type Routes, serveRoutes } from './http.ts';

export interface StandInOptions {
  /** The competition's relay, if it is not wss://relay.js13kgames.com. */
  relayAddress?: string;
  /** Milliseconds that the local relay holds each message. */
  relayDelay?: number;
}

const NAME = `${PLUGIN_NAME}:stand-ins`;
const PLAYERS_PAGE = `<!doctype html><title>Two players</title><link rel="icon" href="data:,"><body><script src="players.js"></script>`;

const script =
  (name: string, ...args: unknown[]): Route =>
  async () => ({
    type: 'text/javascript',
    body: `${await pageModule(new URL(`./page/${name}`, import.meta.url))}.install(...${JSON.stringify(args)})`,
  });

const relayRoute = ({ httpServer, middlewares }: ViteDevServer, delay?: number): Route => {
  const rooms = createRooms({ delay });
  // Node hands an upgrade to no middleware. Sending it through them gives it the checks of Host and Origin.
  httpServer?.on('upgrade', (request, socket: Socket) => {
    if (!request.url.startsWith(`${BASE}relay?`)) return;
    const response = new ServerResponse(request).on('finish', () => socket.end());
    response.assignSocket(socket.on('error', () => {}));
    middlewares(request, response);
  });
  return (request, query, response) => {
    if (!request.headers.upgrade) throw new Refusal(426, 'The relay speaks only WebSocket.');
    response.detachSocket(request.socket);
    rooms.admit(request, request.socket, Buffer.alloc(0), query.get('room') ?? '');
    return undefined;
  };
};

export const standInPlugin = ({ relayAddress = RELAY_ADDRESS, relayDelay }: StandInOptions): Plugin => {
  checkRelayAddress(relayAddress);
  // `pinch3d dev` brings this plugin, and so may the project's own configuration, which comes first.
  let isLast = false;
  const plugin: Plugin = {
    name: NAME,
    apply: 'serve',
    configureServer(server) {
      isLast = server.config.plugins.findLast(({ name }) => name === NAME) === plugin;
      if (!isLast) return;
      const routes: Routes = {
        'GET relay': relayRoute(server, relayDelay),
        'GET player.js': script('player', relayAddress),
        'GET headset.js': script('headset'),
        'GET players.js': script('players', server.config.base),
        'GET players': () => ({ type: 'text/html', body: PLAYERS_PAGE }),
      };
      server.middlewares.use(serveRoutes(routes, true));
    },
    transformIndexHtml: {
      // Last, so that these scripts come before all others.
      order: 'post',
      handler: (_, { originalUrl = '' }) => {
        const wantsHeadset = new URLSearchParams(originalUrl.split('?')[1]).has('headset');
        const names = !isLast ? [] : wantsHeadset ? ['player.js', 'headset.js'] : ['player.js'];
        return names.map(name => ({ tag: 'script', attrs: { src: BASE + name }, injectTo: 'head-prepend' }));
      },
    },
  };
  return plugin;
};
