// What all the players share: the fire, the clock and the snowlings. The host's copy is the true one. The others run the
// same rules on theirs between its updates, so that things keep moving, but leave the counting to the host.

import {
  add,
  ahead,
  clamp,
  createRandom,
  distance,
  length,
  mixVec,
  normalize,
  scale,
  subtract,
  TAU,
  TICK,
  times,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';

export const FLOE_RADIUS = 10;
export const DAWN_TICKS = 75 * 60;
export const FULL_FIRE = 8;
export const STOMP_REACH = 3;
/** Long enough for every player to have seen the night end. */
export const REST_TICKS = 90;
const FIRE_RADIUS = 1.2;
const WAVE_TICKS = 200;
const GRAVITY = 22;
const HOP_SPEED = 1.3;
/** Where a snowling waits for its next wave. */
const DEEP = vec(0, -9, 0);

/** It is also the sample for the host's updates, so there are always exactly this many snowlings. */
export const createNight = () => ({
  ticks: 0,
  fire: FULL_FIRE,
  sunk: 0,
  /** Ticks since the night ended. */
  rest: 0,
  snowlings: times(24, index => ({ position: index < 3 ? ahead(ZERO, index / 4 + 0.9, 9.5) : DEEP, velocity: ZERO })),
});

export type Night = ReturnType<typeof createNight>;

const count = (value: number, most: number): number => clamp(Math.round(value), 0, most);

/** A peer's night has the right shape, but its numbers could be anything, and some would keep dawn from ever coming. */
export const keepInBounds = (night: Night): void => {
  night.ticks = count(night.ticks, DAWN_TICKS);
  night.fire = count(night.fire, FULL_FIRE);
  night.sunk = count(night.sunk, 9999);
  night.rest = count(night.rest, REST_TICKS);
  for (const snowling of night.snowlings) {
    if (length(snowling.position) + length(snowling.velocity) > 99) {
      snowling.position = DEEP;
      snowling.velocity = ZERO;
    }
  }
};

export const isOver = (night: Night): boolean => night.fire <= 0 || night.ticks >= DAWN_TICKS;

/** Every fifth is large, and so heavy. */
export const sizeOf = (index: number): number => (index % 5 === 4 ? 1.7 : 1);

export const level = (place: Vec): Vec => vec(place.x, 0, place.z);

/** Moves `place` straight out from `middle`, until it is `gap` away. */
export const keepAway = (place: Vec, middle: Vec, gap: number): Vec => {
  const away = level(subtract(place, middle));
  return add(place, normalize(away), Math.max(gap - length(away), 0));
};

/** Throws whatever is near straight away from the stomp, even if that is into the fire. */
export const fling = (body: { position: Vec; velocity: Vec }, stomp: Vec, size: number): void => {
  if (distance(body.position, stomp) < STOMP_REACH) {
    body.velocity = add(scale(UP, 8), normalize(level(subtract(body.position, stomp))), 11 / size ** 2);
  }
};

/** They come from one side, and there are more for each player and as the night goes on. */
const sendWave = (night: Night, players: number): void => {
  const random = createRandom(night.ticks);
  const side = random(0, TAU);
  const waiting = night.snowlings.filter(({ position }) => position.y < -2);
  for (const snowling of waiting.slice(0, (players + 1) * (1 + night.ticks / 1800))) {
    const angle = side + random(-1, 1) * (0.3 + night.ticks / DAWN_TICKS);
    snowling.position = ahead(ZERO, angle, FLOE_RADIUS + 2.5, -1);
    snowling.velocity = ahead(ZERO, angle, -4.5, random(10, 12));
  }
};

export const stepNight = (
  night: Night,
  players: number,
  isHost: boolean,
  onGone: (place: Vec, isInFire: boolean) => void,
): void => {
  if (++night.ticks % WAVE_TICKS === 0) sendWave(night, players);
  night.snowlings.forEach((snowling, index) => {
    if (snowling.position.y < -2) return;
    let velocity = add(snowling.velocity, UP, -GRAVITY * TICK);
    let position = add(snowling.position, velocity, TICK);
    night.snowlings.forEach((other, otherIndex) => {
      const gap = (sizeOf(index) + sizeOf(otherIndex)) * 0.6;
      if (other !== snowling && distance(position, other.position) < gap) {
        position = mixVec(position, keepAway(position, other.position, gap), 0.2);
      }
    });
    if (position.y < 0 && length(position) < FLOE_RADIUS) {
      // Each landing turns some of its speed toward the fire, so one that was thrown bounces on a little.
      position = level(position);
      velocity = add(mixVec(level(velocity), scale(normalize(position), -HOP_SPEED), 0.7), UP, 4);
    }
    const isInFire = length(position) < FIRE_RADIUS;
    if (isInFire || position.y < -1) {
      onGone(position, isInFire);
      position = DEEP;
      if (isHost && isInFire) night.fire--;
      else if (isHost) night.sunk++;
    }
    snowling.position = position;
    snowling.velocity = velocity;
  });
};
