// The rules. They need no screen: the land's heights are handed in.

import {
  add,
  addCollider,
  createFirstPersonCamera,
  createWalker,
  createWorld,
  distance,
  dot,
  findUsable,
  type Geometry,
  type Input,
  length,
  normalize,
  rotateY,
  scale,
  stepDoor,
  stepFirstPersonCamera,
  stepLift,
  stepWalker,
  subtract,
  swingLever,
  TICK,
  UP,
  type Usable,
  use,
  vec,
} from 'pinch3d';
import { createMechanisms, TOMB } from './mechanisms.ts';

const START = vec(2.6, 0.5, 44);
const IN_TOMB = add(TOMB, UP, -2);
/** Beyond the gate, on the wall walk, before the throne, along the gallery, and in the catacomb. */
const HAUNTS = [vec(0, 2, 4), vec(-8, 8, 11.7), vec(-8, 2, -27), vec(-2, 8, -28), vec(-4, -4, -10)];
const BESIDE_TOMB = vec(-4, -6, -2);
const WALK_SPEED = 5;
const QUEEN_SPEED = { watched: 1, unwatched: 3.6 };
/** How long she takes to rise, and how long the gallery's lever stays down. */
const RISING_SECONDS = 3;
export const TIMED_SECONDS = 7.5;
const READING_SECONDS = 9;
const MOAT_BED = -6.5;
const WORLD_RADIUS = 52;
const FAR_BANK = 24;

/** Indexes into the footsteps. Doors and the lift have no surface of their own, and are wood. */
export const SURFACE = { wood: 0, earth: 1, stone: 2, water: 3 };

export const createGame = (earth: Geometry, stone: Geometry) => {
  const world = createWorld();
  addCollider(world, earth, { surface: SURFACE.earth });
  addCollider(world, stone, { surface: SURFACE.stone });
  return {
    ...createMechanisms(world),
    world,
    hero: createWalker(START),
    camera: createFirstPersonCamera(START),
    queen: IN_TOMB,
    focus: undefined as Usable | undefined,
    seconds: 0,
    /** The last page that was read, and when. */
    words: '',
    wordsAt: 0,
    /** How many of her haunts she has left. */
    glimpses: 0,
    startled: false,
    hauntedSeconds: 0,
    /** Her speed is divided by this, and it grows with each loss. */
    weariness: 1,
    timedSeconds: 0,
    /** What happened on this tick, for the sounds. */
    tried: false,
    used: false,
    grinding: false,
    lost: false,
    won: false,
  };
};

export type Game = ReturnType<typeof createGame>;

/** After losing, the player tries again from the start or from the tomb, and what is open stays open. */
export const revive = (game: Game): void => {
  game.hero.position = game.treasure.on ? BESIDE_TOMB : START;
  game.queen = IN_TOMB;
  game.hauntedSeconds = 0;
  game.weariness += 0.2;
  game.lost = false;
};

const stepQueen = (game: Game): void => {
  const { camera, queen } = game;
  const toward = normalize(subtract(camera.position, queen));
  const watched = dot(toward, rotateY(vec(0, 0, 1), camera.yaw)) > 0.7;
  // Each lever stuns her for two seconds.
  game.hauntedSeconds = game.used ? Math.min(game.hauntedSeconds, RISING_SECONDS - 2) : game.hauntedSeconds + TICK;
  // Walls are nothing to her.
  game.queen =
    game.hauntedSeconds < RISING_SECONDS
      ? add(queen, UP, queen.y < TOMB.y + 1 ? TICK : 0)
      : add(queen, toward, (TICK * (watched ? QUEEN_SPEED.watched : QUEEN_SPEED.unwatched)) / game.weariness);
  game.lost ||= game.hauntedSeconds > RISING_SECONDS && distance(queen, camera.position) < 0.9;
  // The last thing that the player sees is her face.
  if (game.lost) {
    camera.yaw = Math.atan2(toward.x, toward.z);
    camera.pitch = -toward.y;
  }
  game.won = camera.position.z > FAR_BANK;
};

export const stepGame = (game: Game, input: Input): void => {
  const { world, hero, camera, timed } = game;
  game.seconds += TICK;
  game.focus = findUsable(game.usables, camera, world);
  game.tried = !!(game.focus && (input.pressed.KeyE || input.pressed.Mouse0));
  game.used = game.tried && use(game.focus!);
  for (const page of game.pages) {
    if (game.used && page === game.focus) {
      game.words = page.words;
      game.wordsAt = game.seconds;
    }
  }
  if (game.seconds > game.wordsAt + READING_SECONDS) game.words = '';
  game.timedSeconds = timed.on ? game.timedSeconds + TICK : 0;
  timed.on &&= game.timedSeconds < TIMED_SECONDS;
  for (const lever of game.levers) swingLever(lever);

  game.grinding = stepLift(game.lift, world, hero);
  for (const [door, isOpen] of game.doors) {
    door.open = isOpen();
    if (stepDoor(door, world, hero)) game.grinding = true;
  }
  // The side arrows turn, for those without a mouse.
  const turn = +!!input.held.ArrowLeft - +!!input.held.ArrowRight;
  const wish = scale(rotateY(turn ? vec(0, 0, Math.sign(input.move.z)) : input.move, camera.yaw), WALK_SPEED);
  // The hills turn a wanderer back.
  stepWalker(hero, world, add(wish, hero.position, Math.min(WORLD_RADIUS - length(hero.position), 0) * 0.05));
  stepFirstPersonCamera(camera, hero.position, input.lookYaw + turn * 0.045, input.lookPitch);
  // The head sways with each stride.
  camera.roll = Math.sin(game.seconds * 8) * length(hero.velocity) * 0.001;
  game.lost = hero.position.y < MOAT_BED;
  if (game.treasure.on) stepQueen(game);
  else {
    // Until her crown is taken she only shows herself, and is gone when the player comes near.
    const haunt = HAUNTS[game.glimpses];
    game.queen = haunt ?? IN_TOMB;
    game.startled = haunt && distance(haunt, camera.position) < 7 && Math.abs(haunt.y - camera.position.y) < 2;
    if (game.startled) game.glimpses++;
  }
};
