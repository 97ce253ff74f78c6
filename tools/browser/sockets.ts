// Node's half of a page's sockets to the relay. The page reports what it sends, and is handed what has come for it
// before it next plays, so a run with several players is the same every time.

import type { SocketEvent } from './protocol.ts';
import { MOST_MESSAGE_BYTES, type Relay, type Seat } from './relay.ts';

export interface Sockets {
  act: (event: SocketEvent) => void;
  /** What has come since the last call. */
  take: () => SocketEvent[];
  closeAll: () => void;
}

const [BROKEN, TOO_LONG] = [1006, 1009];

/** With no relay, every socket fails, and `onBlocked` hears its address. */
export const connectSockets = (
  relay: Pick<Relay, 'join'> | undefined,
  onBlocked: (address: string) => void,
): Sockets => {
  const seats = new Map<number, Seat>();
  let waiting: SocketEvent[] = [];

  const close = (socket: number, code?: number): void => {
    seats.get(socket)?.leave();
    waiting.push({ socket, type: 'close', code });
    seats.delete(socket);
  };
  const open = (socket: number, address: string): void => {
    if (!relay) onBlocked(address);
    const place = waiting.length;
    const seat = relay?.join(new URL(address).pathname, {
      hear: (message, delay) =>
        waiting.push({ socket, type: 'message', data: typeof message === 'string' ? message : [...message], delay }),
      drop: () => waiting.push({ socket, type: 'close', code: BROKEN }),
    });
    if (seat) seats.set(socket, seat);
    // Ahead of the relay's greeting.
    waiting.splice(place, 0, seat ? { socket, type: 'open' } : { socket, type: 'close', code: BROKEN });
  };

  return {
    act: ({ socket, type, data = '', code }) => {
      if (type === 'open') return open(socket, data as string);
      if (type === 'close') return close(socket, code);
      const bytes = Buffer.from(data);
      if (bytes.length > MOST_MESSAGE_BYTES) close(socket, TOO_LONG);
      else seats.get(socket)?.say(typeof data === 'string' ? bytes.toString() : bytes);
    },
    take: () => waiting.splice(0),
    closeAll: () => {
      for (const seat of seats.values()) seat.leave();
      seats.clear();
      waiting = [];
    },
  };
};
