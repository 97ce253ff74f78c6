// The rules. They need no screen: the land and the castle are handed in.

import {
  add,
  addCollider,
  createFirstPersonCamera,
  createRandom,
  createWalker,
  createWorld,
  findUsable,
  type Geometry,
  type Input,
  length,
  rotateY,
  scale,
  stepDoor,
  stepFirstPersonCamera,
  stepLift,
  stepWalker,
  swingLever,
  TICK,
  type Usable,
  use,
  vec,
} from 'pinch3d';
import { banish, createQueen, stepHunt } from './hunt.ts';
import { createMechanisms } from './mechanisms.ts';

const START = vec(2.6, 0.5, 44);
const WALK_SPEED = 5;
/** How long the gallery's lever stays down. */
export const TIMED_SECONDS = 7.5;
const READING_SECONDS = 6;
export const PENALTY_SECONDS = 30;
const MOAT_BED = -6.5;
const WORLD_RADIUS = 52;
const FAR_BANK = 24;

export type GameEvent = 'pull' | 'solve' | 'rise' | 'banish';

/** The `seed` chooses the answers to the puzzles, and when the queen comes. */
export const createGame = (earth: Geometry, stone: Geometry, seed: number) => {
  const world = createWorld();
  const random = createRandom(seed);
  addCollider(world, earth);
  addCollider(world, stone);
  return {
    ...createMechanisms(world, random),
    world,
    random,
    hero: createWalker(START),
    camera: createFirstPersonCamera(START),
    queen: createQueen(),
    /** Where the player last used something. */
    checkpoint: START,
    focus: undefined as Usable | undefined,
    seconds: 0,
    pagesRead: 0,
    /** The page that is being read, and when it was found. */
    words: '',
    wordsAt: 0,
    hasStared: false,
    timedSeconds: 0,
    grinding: false,
    /** What happened on this tick. */
    events: [] as GameEvent[],
    ending: undefined as 'caught' | 'drowned' | 'escaped' | 'freed' | undefined,
    endedSeconds: 0,
  };
};

export type Game = ReturnType<typeof createGame>;

/** Losing costs time, and what is open stays open. She tires a little, so that anyone can finish. */
export const revive = (game: Game): void => {
  game.hero.position = game.checkpoint;
  game.seconds += PENALTY_SECONDS;
  game.queen.speed *= 0.9;
  game.camera.pitch = game.camera.roll = game.endedSeconds = 0;
  game.ending = undefined;
  banish(game);
};

const useFocus = (game: Game): void => {
  const goal = game.goal();
  if (!use(game.focus!)) return;
  if (game.hero.ground) game.checkpoint = game.hero.position;
  game.events.push('pull');
  if (game.goal() !== goal) game.events.push('solve');
  for (const page of game.pages) {
    if (page === game.focus) {
      game.words = page.words;
      game.wordsAt = game.seconds;
      game.pagesRead++;
      game.events.push('solve');
    }
  }
  // The noise halves what is left of her rest, so guessing at levers brings her sooner.
  if (game.queen.restSeconds > 0) game.queen.restSeconds /= 2;
};

export const stepGame = (game: Game, input: Input): void => {
  const { world, hero, camera, timed } = game;
  game.events = [];
  game.seconds += TICK;
  game.focus = findUsable(game.usables, camera, world);
  if (game.focus && (input.pressed.KeyE || input.pressed.Space)) useFocus(game);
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
  const turn = (input.held.ArrowLeft ? 1 : 0) - (input.held.ArrowRight ? 1 : 0);
  const wish = scale(rotateY(turn ? vec(0, 0, Math.sign(input.move.z)) : input.move, camera.yaw), WALK_SPEED);
  // The hills turn a wanderer back.
  stepWalker(hero, world, add(wish, hero.position, Math.min(WORLD_RADIUS - length(hero.position), 0) * 0.05));
  stepFirstPersonCamera(camera, hero.position, input.lookYaw + turn * 0.045, input.lookPitch);
  stepHunt(game);
  if (hero.position.y < MOAT_BED) game.ending = 'drowned';
  if (game.treasure.on && hero.position.z > FAR_BANK)
    game.ending = game.pagesRead < game.pages.length ? 'escaped' : 'freed';
};
