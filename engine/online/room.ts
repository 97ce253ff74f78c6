// A room on the competition's relay, which passes text between players and knows nothing of the game.
// The relay gives no list of players and no sender, so each message names its sender, and each player says twice a second
// that it is still there. All time is counted in ticks: a hidden tab falls silent, and the others take it to have left.
// Nothing is authenticated. A peer can say anything under any id, and only the shape of what it says is checked.

import { check, DEV } from '../dev.ts';

const COMPETITION_RELAY = 'wss://relay.js13kgames.com/';
/** In characters, with the sender and the kind. */
const LONGEST_MESSAGE = 16384;
/** Between two ticks, which in a hidden tab may be hours. The newest are kept. */
const MOST_MESSAGES = 256;
/** A client that makes up a new id for each message would otherwise slow everyone to a stop. */
const MOST_PEERS = 64;
const HEARTBEAT_TICKS = 30;
const SILENCE_TICKS = 180;
const FIRST_RETRY_TICKS = 30;
const LAST_RETRY_TICKS = 960;

/** What travels, as JSON. It starts with `[`, so the relay never takes it for one of its own commands. */
type Envelope = [from: string, kind: unknown, data: unknown];

export interface Room {
  /** This player's id. It is '' while there is no connection, and may differ after each. */
  id: string;
  /** The ids of the other players, each with the `tick` at which it was last heard. */
  peers: Map<string, number>;
  /** The ids that came into `peers` on this tick, and those that went. */
  joined: string[];
  left: string[];
  /** How many times the room has been stepped. */
  tick: number;
  /** @internal The peers of the last tick. */
  known: string[];
  /** @internal */
  address: string;
  /** @internal */
  socket?: WebSocket;
  /** @internal Unchecked: what has come since the last tick, and what came before it. */
  inbox: Envelope[];
  /** @internal */
  delivered: Envelope[];
  /** @internal Ticks until the next try to connect, and the wait that follows that one. */
  wait: number;
  /** @internal */
  backOff: number;
  /** @internal Called as soon as the relay tells of a newcomer, even in a hidden tab. */
  greet?: (id: string) => void;
}

/** The tools stand in for the competition's relay only in a page. A test in Node, or a worker, would reach the real one. */
const isPage = (): boolean =>
  'document' in globalThis && !(globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node;

/** `name` is 'game' or 'game/room'. The first `stepRoom` connects. */
export const joinRoom = (name: string, relay = COMPETITION_RELAY): Room => {
  if (DEV) {
    check(name && !name.includes('://'), `joinRoom got the name "${name}". Give one like 'my-game' or 'my-game/room'.`);
    check(/^wss?:\/\/.+\/$/.test(relay), `joinRoom got the relay "${relay}". Give one like 'wss://example.com/'.`);
  }
  return {
    id: '',
    peers: new Map(),
    joined: [],
    left: [],
    tick: 0,
    known: [],
    // A WebSocket refuses a `#`, and a `?` would end the room's name.
    address: relay + name.replace(/[#?]/g, encodeURIComponent),
    inbox: [],
    delivered: [],
    wait: DEV && relay === COMPETITION_RELAY && !isPage() ? Infinity : 0,
    backOff: FIRST_RETRY_TICKS,
  };
};

/** Sends plain data to everyone else, or only `to` one peer. With no connection, or `to` of '', it does nothing. */
export const send = (room: Room, kind: string, data: NonNullable<unknown>, to?: string): void => {
  const text = (to ? `@${to}|` : '') + JSON.stringify([room.id, kind, data]);
  // Not an error, since a peer's long text may be what filled it.
  if (DEV && text.length > LONGEST_MESSAGE) {
    console.warn(
      `A "${kind}" message has ${text.length} characters, and none over ${LONGEST_MESSAGE} is sent. Send less.`,
    );
  }
  // A socket that is closing would log an error, and a relay may cut off whoever sends too much.
  if (room.id && room.socket!.readyState < 2 && to !== '' && text.length <= LONGEST_MESSAGE) room.socket!.send(text);
};

/** Throws for much that is not a message of ours. A newcomer counts as a peer once it has spoken. */
const hear = (room: Room, text: string): void => {
  if (text[0] === '-') {
    room.peers.delete(text.slice(1));
  } else if (text[0] === '+') {
    room.greet?.(text.slice(1));
  } else if (text[0] === '@' && !room.id) {
    room.id = text.slice(1);
    room.wait = room.backOff = FIRST_RETRY_TICKS;
  } else if (text.length <= LONGEST_MESSAGE) {
    const envelope: Envelope = JSON.parse(text.replace(/^@.*?\|/, ''));
    const [from] = envelope;
    if (
      typeof from === 'string' &&
      from &&
      from !== room.id &&
      (room.peers.has(from) || room.peers.size < MOST_PEERS)
    ) {
      room.peers.set(from, room.tick);
      room.inbox = [...room.inbox.slice(1 - MOST_MESSAGES), envelope];
    }
  }
};

/** Call once a tick, in every state of the game, before anything else that uses the room. */
export const stepRoom = (room: Room): void => {
  room.delivered = room.inbox;
  room.inbox = [];
  for (const [id, heard] of room.peers) if (room.tick - heard > SILENCE_TICKS) room.peers.delete(id);
  const present = [...room.peers.keys()];
  room.joined = present.filter(id => !room.known.includes(id));
  room.left = room.known.filter(id => !present.includes(id));
  room.known = present;
  if (++room.tick % HEARTBEAT_TICKS === 0) send(room, '', 0);

  if (!room.socket && !room.wait--) {
    room.wait = room.backOff = Math.min(room.backOff * 2, LAST_RETRY_TICKS);
    // A page's security policy can make the constructor throw.
    try {
      room.socket = new WebSocket(room.address);
      room.socket.onmessage = event => {
        try {
          hear(room, event.data);
        } catch {}
      };
      room.socket.onclose = room.socket.onerror = () => {
        room.socket = undefined;
        room.id = '';
        room.peers.clear();
      };
    } catch {}
  }
};

/** Closes the connection for good. Stepping the room afterwards is like playing offline. */
export const leaveRoom = (room: Room): void => {
  room.socket?.close();
  room.wait = Infinity;
};

/** True on about `perSecond` evenly spaced ticks of each second. */
export const isSendTick = (room: Room, perSecond = 10): boolean => {
  if (DEV)
    check(perSecond > 0 && perSecond <= 60, `The send rate is ${perSecond} a second. Give one above 0, up to 60.`);
  return (room.tick * perSecond) % 60 < perSecond;
};
