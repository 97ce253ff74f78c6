// The second player of an Online run: a copy of the same build, played by a monkey of its own, on a relay that only the
// two share. It joins a little late and leaves early, and near the end the relay drops the first player too.

import type { Recording } from '../browser/protocol.ts';
import { createRooms } from '../browser/relay.ts';
import type { Session, SessionOptions } from '../browser/session.ts';
import { monkeyRecording } from './monkey.ts';

/** How far the two players got. */
export interface Traffic {
  connected: boolean;
  /** Whether both were in one room. */
  met: boolean;
  /** Whether a message went from one to the other. */
  spoke: boolean;
}

export interface Peer {
  relay: SessionOptions['relay'];
  traffic: Traffic;
  session?: Session;
  /** Brings the peer up to a tick of the first player's. */
  follow: (tick: number) => Promise<void>;
}

/** The players take turns of this many ticks. */
export const TURN_TICKS = 3;
const DELAY_MS = 50;
/** Shares of the run. */
const [JOINS, LEAVES, RELAY_DROPS] = [0.05, 0.8, 0.9];

export const createPeer = (
  { seed, ticks, width, height }: Recording,
  open: (differences: Partial<SessionOptions>) => Promise<Session>,
): Peer => {
  const rooms = createRooms({ delay: DELAY_MS });
  const own = monkeyRecording((seed + 1) >>> 0, ticks, { width, height });
  let hasDropped = false;
  const peer: Peer = {
    traffic: { connected: false, met: false, spoke: false },
    relay: {
      join: (path, { hear, drop }) =>
        rooms.join(path, {
          drop,
          hear: (message, delay) => {
            const mark = typeof message === 'string' ? message[0] : '';
            peer.traffic[mark === '@' ? 'connected' : mark === '+' || mark === '-' ? 'met' : 'spoke'] = true;
            hear(message, delay);
          },
        }),
    },
    follow: async tick => {
      const joins = Math.floor(ticks * JOINS);
      if (tick >= ticks * RELAY_DROPS && !hasDropped) {
        hasDropped = true;
        rooms.dropAll();
      }
      if (tick >= ticks * LEAVES) return peer.session?.close();
      if (tick < joins) return;
      if (!peer.session) {
        peer.session = await open({ seed: own.seed, relay: peer.relay });
        await peer.session.start();
      }
      const inputs = own.inputs.slice(peer.session.history.inputs.length).filter(input => input.tick < tick - joins);
      await peer.session.play(inputs, tick - joins, 'none');
    },
  };
  return peer;
};
