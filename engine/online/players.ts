// The other players, moving smoothly. Each update carries its sender's tick, and is played back a little late on a clock
// that follows the sender's, so uneven arrival does not show. Nothing is guessed: in a gap a player stops, then catches up.

import type { Pose } from '../math/pose.ts';
import { clamp, mix, mixAngle } from '../math/scalar.ts';
import { distance, mixVec, type Vec, ZERO } from '../math/vec.ts';
import { receive } from './receive.ts';
import { isSendTick, type Room, send } from './room.ts';

/** How far playback stays behind the newest update, on top of the time between two. It is the jitter that is hidden. */
const SLACK_TICKS = 4;
const MOST_TICKS_BEHIND = 60;
/** The share of its error that the playback clock makes up in a tick. More would show as surges of speed. */
const CLOCK_PULL = 0.03;

interface Update<Data> {
  tick: number;
  position: Vec;
  angles: number[];
  data: Data;
}

/** It is kept apart from the updates, since a node that came from a peer might have any property, and none could be dropped. */
export interface RemotePlayer<Data> {
  id: string;
  position: Vec;
  yaw: number;
  pitch: number;
  roll: number;
  /** What the player sent along with this pose. It is not smoothed. */
  data: Data;
  /** @internal The tick being played, on the sender's count. */
  clock: number;
  /** @internal In order, from the last one that `clock` has reached. */
  updates: Update<Data>[];
}

export interface Players<Data> {
  /** Updates sent each second. */
  perSecond: number;
  /** A move of this many metres between two updates is shown as a jump. */
  teleport: number;
  /** @internal */
  sample: Data;
  /** @internal */
  others: RemotePlayer<Data>[];
}

/** `sample` has the shape of what each player tells the others besides its pose. */
export const createPlayers = <Data extends NonNullable<unknown>>(
  sample: Data,
  perSecond = 10,
  teleport = 5,
): Players<Data> => ({ perSecond, teleport, sample, others: [] });

const playBack = <Data>(other: RemotePlayer<Data>, delay: number, teleport: number): void => {
  const { updates } = other;
  const newest = updates.at(-1)!.tick;
  other.clock = clamp(mix(other.clock + 1, newest - delay, CLOCK_PULL), newest - delay - MOST_TICKS_BEHIND, newest);
  while (updates[1]?.tick <= other.clock) updates.shift();

  const [from, to = from] = updates;
  const isMoving = other.clock > from.tick && distance(from.position, to.position) < teleport;
  const amount = isMoving ? (other.clock - from.tick) / (to.tick - from.tick) : 0;
  other.position = mixVec(from.position, to.position, amount);
  other.yaw = mixAngle(from.angles[0], to.angles[0], amount);
  other.pitch = mixAngle(from.angles[1], to.angles[1], amount);
  other.roll = mixAngle(from.angles[2], to.angles[2], amount);
  other.data = from.data;
};

/** Sends this player's pose and data when they are due, and returns the others. Each stays one object while it is here. */
export const stepPlayers = <Data>(
  players: Players<Data>,
  room: Room,
  { position, yaw = 0, pitch = 0, roll = 0 }: Pose,
  data: Data,
): RemotePlayer<Data>[] => {
  const delay = 60 / players.perSecond + SLACK_TICKS;
  if (isSendTick(room, players.perSecond)) {
    send(room, 'player', { tick: room.tick, position, angles: [yaw, pitch, roll], data });
  }
  const others = players.others.filter(({ id }) => room.peers.has(id));
  const sample: Update<Data> = { tick: 0, position: ZERO, angles: [0, 0, 0], data: players.sample };
  for (const { from, data: update } of receive(room, 'player', sample)) {
    const other = others.find(({ id }) => id === from);
    if (other) other.updates = [...other.updates.filter(({ tick }) => tick < update.tick), update];
    // `playBack` gives it the rest.
    else if (room.peers.has(from))
      others.push({ id: from, clock: update.tick - delay, updates: [update] } as RemotePlayer<Data>);
  }
  for (const other of others) playBack(other, delay, players.teleport);
  return (players.others = others);
};
