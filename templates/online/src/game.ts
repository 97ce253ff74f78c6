// One player's game, and all that passes between players. Each moves its own hero, and tells the others where it stomps.
// With no connection this player is the host of a room of one, so nothing here asks whether it is online.

import {
  add,
  ahead,
  createPlayers,
  createShared,
  distance,
  type Input,
  length,
  mixAngle,
  mixVec,
  normalize,
  type RemotePlayer,
  type Room,
  receive,
  scale,
  send,
  stepPlayers,
  stepRoom,
  stepShared,
  TICK,
  UP,
  type Vec,
  ZERO,
} from 'pinch3d';
import {
  createNight,
  FLOE_RADIUS,
  fling,
  isOver,
  keepAway,
  keepInBounds,
  level,
  REST_TICKS,
  STOMP_REACH,
  sizeOf,
  stepNight,
} from './night.ts';

const SPEED = 7;
const GRAVITY = 50;
const RECHARGE_TICKS = 48;
/** Long enough for a thrown snowling to come down, and for the host to have said so. */
const THROW_TICKS = 80;
/** In one tick. A flood of them would be deafening. */
const MOST_STOMPS = 8;

export interface Effects {
  onStomp: (place: Vec) => void;
  onGone: (place: Vec, isInFire: boolean) => void;
}

/** `angle` says where round the fire the hero starts. */
export const createGame = (room: Room, angle: number) => ({
  room,
  shared: createShared(createNight(), createNight()),
  players: createPlayers({ isPlaying: false }),
  friends: [] as RemotePlayer<{ isPlaying: boolean }>[],
  hero: { position: ahead(ZERO, angle, 3), velocity: ZERO, yaw: angle },
  isLeaping: false,
  recharge: 0,
  /** For each snowling that this player has thrown, the tick until which it trusts its own copy. */
  trustedUntil: [] as number[],
});

export type Game = ReturnType<typeof createGame>;

/** Returns whether the hero has just come down from a leap. */
const stepHero = (game: Game, input: Input): boolean => {
  const { hero } = game;
  hero.velocity = add(
    mixVec(level(hero.velocity), scale(input.move, SPEED), 0.13),
    UP,
    hero.velocity.y - GRAVITY * TICK,
  );
  if (length(input.move)) hero.yaw = mixAngle(hero.yaw, Math.atan2(-input.move.x, -input.move.z), 0.25);
  if (--game.recharge < 0 && input.held.Space) {
    game.recharge = RECHARGE_TICKS;
    game.isLeaping = true;
    hero.velocity = add(level(hero.velocity), UP, 9);
  }

  let place = add(hero.position, hero.velocity, TICK);
  for (const friend of game.friends) place = keepAway(place, friend.position, 1);
  place = keepAway(place, ZERO, 2);
  hero.position = add(place, normalize(level(place)), Math.min(FLOE_RADIUS - 1 - length(level(place)), 0));
  if (place.y > 0) return false;

  hero.position = level(hero.position);
  hero.velocity = level(hero.velocity);
  const lands = game.isLeaping;
  game.isLeaping = false;
  return lands;
};

/** Call on every tick, playing or not, since the others may be. The night stands still only while nobody plays. */
export const stepGame = (game: Game, input: Input, isPlaying: boolean, effects: Effects): void => {
  const { room, shared, hero } = game;
  const { snowlings } = shared.state;
  stepRoom(room);
  stepShared(shared, room);
  const night = shared.state;
  keepInBounds(night);
  // The host hears of a stomp late, so its updates would pull back what was just thrown.
  night.snowlings = night.snowlings.map((told, index) =>
    room.tick < game.trustedUntil[index] ? snowlings[index] : told,
  );
  game.friends = stepPlayers(game.players, room, hero, { isPlaying });

  const stomps = receive(room, 'stomp', ZERO)
    .slice(-MOST_STOMPS)
    .map(({ data }) => data);
  if (isPlaying) {
    for (const stomp of stomps) fling(hero, stomp, 0.8);
    if (stepHero(game, input)) {
      send(room, 'stomp', hero.position);
      stomps.push(hero.position);
      night.snowlings.forEach(({ position }, index) => {
        if (distance(position, hero.position) < STOMP_REACH) game.trustedUntil[index] = room.tick + THROW_TICKS;
      });
    }
  } else {
    // The others would see it hang in the air.
    hero.position = level(hero.position);
  }
  for (const stomp of stomps) {
    night.snowlings.forEach((snowling, index) => fling(snowling, stomp, sizeOf(index)));
    effects.onStomp(stomp);
  }

  const playing = game.friends.filter(({ data }) => data.isPlaying).length + (isPlaying ? 1 : 0);
  if (!isOver(night)) {
    if (playing) stepNight(night, playing, shared.isHost, effects.onGone);
  } else if (++night.rest > REST_TICKS && playing && shared.isHost) {
    shared.state = createNight();
  }
};
