// One state for the whole room, run by one player: the host. There is no vote. A state has an age, which is how long it
// has been run online. Whoever hears of an older state takes it and follows its sender, and whoever follows nobody is host.
// So a newcomer yields, a host that was hidden or cut off yields to its successor, and of two groups the older one wins.
// When a host goes, everyone carries on from its last state, and for about one round trip there are several hosts.

import { check, DEV } from '../dev.ts';
import { LARGEST_NUMBER, receive } from './receive.ts';
import { isSendTick, type Room, send } from './room.ts';

/** A host that has sent nothing for this long is replaced. */
const PATIENCE_TICKS = 90;
const TIE_BREAK_TICKS = 30;

export interface Shared<State> {
  /** The host changes it. For the others, each update from the host replaces it with a new object. */
  state: State;
  /** Whether this player runs the state. It is true with no connection. */
  isHost: boolean;
  /** The host's id, which for the host is the room's `id`. */
  host: string;
  /** Updates sent each second. */
  perSecond: number;
  /** @internal */
  sample: State;
  /** @internal */
  age: number;
  /** @internal Ticks for which the host will still be waited for. */
  patience: number;
}

/** `state` is what a player starts with, until it hears of an older one. Updates must have the shape of `sample`. */
export const createShared = <State extends NonNullable<unknown>>(
  sample: State,
  state: State,
  perSecond = 5,
): Shared<State> => {
  if (DEV) {
    check(typeof state !== 'object' || state !== sample, 'The state is its own sample, and will change. Make two.');
    check(perSecond >= 2, `A host that sends ${perSecond} times a second would seem to have gone. Give 2 or more.`);
  }
  return { state, isHost: true, host: '', perSecond, sample, age: 0, patience: 0 };
};

/** Call once a tick, after `stepRoom` and before the rules. */
export const stepShared = <State>(shared: Shared<State>, room: Room): void => {
  const tell = (to?: string): void => send(room, 'shared', { age: shared.age, state: shared.state }, to);
  // If the only players are in hidden tabs, a newcomer would begin a state of its own, and lose it when one came back.
  room.greet = tell;
  const updates = receive(room, 'shared', { age: 0, state: shared.sample });
  for (const { from, data } of updates) {
    if (data.age > shared.age) {
      shared.age = data.age;
      shared.state = data.state;
      shared.host = from;
      shared.isHost = false;
      shared.patience = PATIENCE_TICKS;
    }
  }
  if (!room.peers.has(shared.host) || !shared.patience--) shared.isHost = true;
  if (shared.isHost) {
    shared.host = room.id;
    // News is late, so two hosts of nearly one age would each think itself the older for ever. The lowest id pulls ahead.
    const winsTie = updates[0] && updates.every(({ from }) => room.id < from);
    // A peer may have claimed the greatest age, and nobody would accept a greater one.
    if (room.id) shared.age = (shared.age + (winsTie ? TIE_BREAK_TICKS : 1)) % LARGEST_NUMBER;
    if (isSendTick(room, shared.perSecond)) tell();
  }
};
