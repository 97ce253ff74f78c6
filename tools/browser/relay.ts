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

/** A client keeps the delay itself, since a game under test has a clock of its own. */
interface Client {
  hear: (message: string | Buffer, delay: number) => void;
  drop: () => void;
}

export interface Seat {
  say: (message: string | Buffer) => void;
  leave: () => void;
}

/** The protocol alone, for a server that has other work too. */
export interface Rooms {
  join: (path: string, client: Client) => Seat;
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
  /** @internal Seats a page of the driver's. Nothing comes back while the relay is stopped. */
  join: (path: string, client: Client) => Seat | undefined;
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
  const members = new Set<Client & { id: string; path: string }>();
  let serial = 0;

  const join: Rooms['join'] = (address, client) => {
    const [path] = address.split('?');
    const member = { ...client, id: idOf(++serial), path };
    const tell = (message: string | Buffer, id?: string): void => {
      for (const other of members) {
        if (other !== member && other.path === path && (id ?? other.id) === other.id) other.hear(message, delay);
      }
    };
    const leave = (): void => void (members.delete(member) && tell(`-${member.id}`));
    const say: Seat['say'] = message => {
      if (!members.has(member)) return;
      if (typeof message !== 'string') return tell(message);
      const [prefix = '', id] = /^@([^|]*)\|/.exec(message) ?? [];
      tell(keepPrefix ? message : message.slice(prefix.length), id);
    };
    members.add(member);
    member.hear(`@${member.id}`, delay);
    tell(`+${member.id}`);
    return { say, leave };
  };
  const seatSocket = (socket: WebSocket, path: string): void => {
    const { say, leave } = join(path, {
      // Timers of one length fire in the order in which they were set.
      hear: message => (delay ? setTimeout(() => socket.send(message), delay).unref() : socket.send(message)),
      drop: () => socket.terminate(),
    });
    socket.on('message', (bytes: Buffer, isBinary) => say(isBinary ? bytes : bytes.toString()));
    // `ws` closes a connection that breaks the protocol, and the others then hear that it left.
    socket.on('error', () => {}).on('close', leave);
  };

  return {
    join,
    admit: (request, socket, head, path) =>
      server.handleUpgrade(request, socket, head, upgraded => seatSocket(upgraded, path)),
    clients: path => [...members].filter(member => (path ?? member.path) === member.path).map(({ id }) => id),
    dropAll: () => {
      for (const { drop } of members) drop();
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
  const join: Relay['join'] = (path, client) => (server.listening ? rooms.join(path, client) : undefined);
  return { address: `ws://127.0.0.1:${port}`, clients: rooms.clients, start, stop, join };
};
