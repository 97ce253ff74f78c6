// A stand-in for the competition's relay, on loopback. Each path is a room. A client hears `@id` once, then `+id` and
// `-id` as others come and go. `@id|payload` goes to one client, and anything else to all the others, unchanged.
// The real relay states no limits, so the one on a message's size is ours.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { UserError } from '../shared/errors.ts';

export interface RelayOptions {
  /** Milliseconds that everything takes to reach a client. Order is kept. */
  delay?: number;
  /** Whether a message for one client arrives with its `@id|`. What the real relay does is not known. */
  keepPrefix?: boolean;
}

/** The protocol alone, for a server that has other work too. */
export interface Rooms {
  /** Takes over a request to upgrade, and puts its client in the room of that path. */
  admit: (request: IncomingMessage, socket: Duplex, head: Buffer, path: string) => void;
  /** The ids in the room of a path such as `/my-game`, or in all rooms, oldest first. */
  clients: (path?: string) => string[];
  /** Cuts every connection without a word, as a crash would. */
  dropAll: () => void;
}

export interface Relay extends Pick<Rooms, 'clients'> {
  /** Such as `ws://127.0.0.1:40123`. A room's path goes after it. */
  address: string;
  /** Cuts every connection and frees the port. */
  stop: () => Promise<void>;
  /** Listens again, on the same port. */
  start: () => Promise<void>;
}

/** A longer message closes its sender's connection, with code 1009. */
export const MOST_MESSAGE_BYTES = 65_536;
const LONGEST_DELAY = 60_000;

/** The same on every run, but in no order, so that a game cannot come to rely on one. */
const idOf = (serial: number): string => createHash('sha256').update(`${serial}`).digest('base64url').slice(0, 22);

export const createRooms = ({ delay = 0, keepPrefix }: RelayOptions = {}): Rooms => {
  if (!(delay >= 0 && delay <= LONGEST_DELAY)) {
    throw new UserError(`The relay's delay is from 0 to ${LONGEST_DELAY} milliseconds, and ${delay} is not.`);
  }
  const server = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  const members = new Set<{ id: string; path: string; client: WebSocket }>();
  let serial = 0;

  const deliver = (client: WebSocket, message: string | Buffer): void => {
    // Timers of one length fire in the order in which they were set.
    if (delay) setTimeout(() => client.send(message), delay).unref();
    else client.send(message);
  };
  const join = (client: WebSocket, path: string): void => {
    const member = { id: idOf(++serial), path, client };
    const tell = (message: string | Buffer, id?: string): void => {
      for (const other of members) {
        if (other !== member && other.path === path && (id ?? other.id) === other.id) deliver(other.client, message);
      }
    };
    members.add(member);
    deliver(client, `@${member.id}`);
    tell(`+${member.id}`);
    client.on('message', (bytes: Buffer, isBinary) => {
      if (isBinary) return tell(bytes);
      const text = bytes.toString();
      const [prefix = '', id] = /^@([^|]*)\|/.exec(text) ?? [];
      tell(keepPrefix ? text : text.slice(prefix.length), id);
    });
    // `ws` closes a connection that breaks the protocol, and the others then hear that it left.
    client.on('error', () => {});
    client.on('close', () => members.delete(member) && tell(`-${member.id}`));
  };

  return {
    admit: (request, socket, head, path) =>
      server.handleUpgrade(request, socket, head, client => join(client, path.split('?')[0])),
    clients: path => [...members].filter(member => (path ?? member.path) === member.path).map(({ id }) => id),
    dropAll: () => {
      for (const { client } of members) client.terminate();
      members.clear();
    },
  };
};

/** Starts a relay on a free port of 127.0.0.1, unless given a port. */
export const startRelay = async ({ port = 0, ...options }: RelayOptions & { port?: number } = {}): Promise<Relay> => {
  const rooms = createRooms(options);
  const server = createServer((_, response) => response.writeHead(426).end('The relay speaks only WebSocket.'));
  server.on('upgrade', (request, socket, head) => rooms.admit(request, socket, head, request.url!));

  const start = async (): Promise<void> => {
    if (server.listening) return;
    await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: Error) => {
      throw new UserError(`The relay cannot listen on port ${port}: ${error.message}`);
    });
    port = (server.address() as AddressInfo).port;
  };
  const stop = async (): Promise<void> => {
    const closed = new Promise(resolve => server.close(resolve));
    rooms.dropAll();
    server.closeAllConnections();
    await closed;
  };
  await start();
  return { address: `ws://127.0.0.1:${port}`, clients: rooms.clients, start, stop };
};
