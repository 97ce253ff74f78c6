// The rules: knock the tins off three shelves before the clock, which a throw starts, runs out.
// A cleared shelf adds time, comes back with a taller stack, and makes all three sway faster.

import {
  add,
  addCollider,
  createWorld,
  distance,
  type Grab,
  type Input,
  type Rigid,
  type RigidImpact,
  rigidBall,
  rigidBox,
  type Side,
  scale,
  stepGrab,
  stepRigids,
  subtract,
  TICK,
  times,
  UP,
  type Vec,
  vec,
} from 'pinch3d';
import { shelf, solids, tins, toy } from './models.ts';

const SECONDS = 45;
const SECONDS_PER_CLEAR = 1;
/** A ball that is out of the hand for this long is back on the counter. */
const RETURN_TICKS = 150;
const RESTACK_TICKS = 60;
const FLIGHT_SECONDS = 0.4;
const REACH = 0.3;
/** Nobody swings a controller as hard as a ball. */
const THROW_BOOST = 1.5;

const world = createWorld();
addCollider(world, solids);

/** A body is a pose, so with a geometry it is a scene node. */
const createBall = (index: number) => {
  const home = vec(index * 0.2 - 0.3, 1.06, -0.55);
  return { ...rigidBall(home, 0.06, { bounce: 0.3 }), geometry: toy, home, ticksAway: 0 };
};

/** Nothing can push a shelf, and it carries its tins by friction. */
const createShelf = (index: number) => ({
  ...rigidBox(vec(index * 1.4 - 1.4, 1.1 + (index % 2) * 0.2, -3.5), vec(1, 0.1, 0.2), { mass: Infinity }),
  geometry: shelf,
  tins: [] as Rigid[],
  standing: 0,
  level: 0,
  ticksEmpty: RESTACK_TICKS,
});

/** Rows of one tin, then two, and so on down to the shelf. */
const stackOn = ({ position }: Rigid, rows: number, index: number): Rigid[] =>
  times(rows, row =>
    times(row + 1, place => ({
      ...rigidBox(add(position, vec((place - row / 2) * 0.22, (rows - row) * 0.26 - 0.08, 0)), vec(0.18, 0.26, 0.18), {
        mass: 0.2,
      }),
      geometry: tins[index],
    })),
  ).flat();

export const createGame = () => ({
  balls: times(4, createBall),
  shelves: times(3, createShelf),
  grabs: { left: {} as Grab, right: {} as Grab },
  isRunning: false,
  seconds: SECONDS,
  score: 0,
  clears: 0,
  sway: 0,
});

export type Game = ReturnType<typeof createGame>;

export const bodiesOf = ({ balls, shelves }: Game): Rigid[] => [
  ...balls,
  ...shelves.flatMap(shelf => [shelf, ...shelf.tins]),
];

const launch = (game: Game, ball: Rigid, velocity: Vec): void => {
  ball.velocity = velocity;
  game.isRunning = true;
};

/** For a player with no hands: throws a ball from the counter, if one is there, so that it passes through `target`. */
export const throwAt = (game: Game, target: Vec): void => {
  const ball = game.balls.find(({ ticksAway }) => !ticksAway);
  if (ball) {
    const straight = scale(subtract(target, ball.position), 1 / FLIGHT_SECONDS);
    launch(game, ball, add(straight, UP, (ball.gravity * FLIGHT_SECONDS) / 2));
  }
};

/** The rig stays at the origin, so the hands' poses are already those of the world. */
export const stepHands = (game: Game, { hands, held, pressed }: Input, onPickUp: (side: Side) => void): void => {
  for (const side of ['left', 'right'] as const) {
    const grab = game.grabs[side];
    const hand = hands?.find(hand => hand.side === side);
    const thrown = stepGrab(grab, hand?.grip, held[side + 'Select'] || held[side + 'Squeeze'], game.balls, REACH);
    if (thrown) launch(game, thrown, scale(thrown.velocity, THROW_BOOST));
    const ball = game.balls.find(ball => ball === grab.rigid);
    if (ball) {
      if (!ball.ticksAway) onPickUp(side);
      ball.ticksAway = 1;
    }
  }
  // The player has left the headset, or opened its menu. The clock waits for the next throw.
  if (pressed.Escape) game.isRunning = false;
};

export const stepGame = (game: Game, onImpact: (impact: RigidImpact) => void): void => {
  const swayRate = Math.min(game.clears / 4, 2);
  game.sway += swayRate * TICK;
  game.shelves.forEach((shelf, index) => {
    shelf.velocity = vec(Math.cos(game.sway) * swayRate * 0.4, 0, 0);
    if (game.seconds <= 0) return;
    const standing = shelf.tins.filter(tin => tin.position.y > shelf.position.y).length;
    // A tin that bounces back up takes its points with it.
    game.score += (shelf.standing - standing) * 10;
    shelf.standing = standing;
    if (!standing && !shelf.ticksEmpty++) {
      game.score += ++shelf.level * 50;
      game.seconds += SECONDS_PER_CLEAR;
      game.clears++;
    }
    if (shelf.ticksEmpty > RESTACK_TICKS) {
      shelf.tins = stackOn(shelf, Math.min(shelf.level + 2, 4), index);
      shelf.standing = shelf.tins.length;
      shelf.ticksEmpty = 0;
    }
  });
  stepRigids(bodiesOf(game), world, undefined, onImpact);
  game.balls = game.balls.map((ball, index) =>
    (ball.ticksAway || distance(ball.position, ball.home) > 0.05) && ball.ticksAway++ > RETURN_TICKS
      ? createBall(index)
      : ball,
  );
  if (game.isRunning) game.seconds -= TICK;
};
