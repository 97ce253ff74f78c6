// The rules: roll to the last flag before the clock runs out, and knock over all that you can on the way.

import {
  add,
  addCollider,
  applyImpulse,
  createWorld,
  distance,
  type Input,
  mixVec,
  orthographic,
  type RigidImpact,
  rigidBall,
  rotateY,
  scale,
  stepRigids,
  TICK,
  UP,
  vec,
} from 'pinch3d';
import { CHECKPOINTS, createFlippers, createPieces, createSweeper, GRAVITY } from './course.ts';
import { land } from './models.ts';

const SECONDS = 60;
const SECONDS_PER_FALL = 5;
const RADIUS = 0.5;
/** Metres a second squared, and the share of its speed that it loses in a second. Their ratio is its top speed. */
const ACCELERATION = 13;
const DRAG = 1.7;
const VIEW_YAW = Math.PI / 4;
/** From what the camera looks at, to the camera: 40 metres, and a little ahead on the course. */
const VIEW_OFFSET = vec(24.5, 23, 24.5);

const world = createWorld();
addCollider(world, land);

const createMarble = (checkpoint: number) =>
  rigidBall(add(CHECKPOINTS[checkpoint], UP, 2), RADIUS, { mass: 3, friction: 1, bounce: 0.3, gravity: GRAVITY });

export const createGame = () => ({
  marble: createMarble(0),
  pieces: createPieces().map(piece => ({ ...piece, home: piece.rigid.position, isDown: false, flash: 0 })),
  flippers: createFlippers(),
  sweeper: createSweeper(),
  camera: { position: add(CHECKPOINTS[0], VIEW_OFFSET), yaw: VIEW_YAW, pitch: -0.615, lens: orthographic(14, 40) },
  checkpoint: 0,
  toppled: 0,
  seconds: SECONDS,
});

export type Game = ReturnType<typeof createGame>;

export const hasWon = (game: Game): boolean => game.checkpoint === CHECKPOINTS.length - 1;
export const isOver = (game: Game): boolean => hasWon(game) || !game.seconds;
export const scoreOf = (game: Game): number => game.toppled * 100 + (hasWon(game) ? Math.ceil(game.seconds) * 50 : 0);

/** Moves everything. It also runs behind the title and the ending, where nothing counts. */
export const stepToys = (game: Game, onImpact: (impact: RigidImpact) => void): void => {
  const { marble, camera } = game;
  const joints = [game.sweeper, ...game.flippers];
  const rolling = { ...marble.velocity, y: 0 };
  // A ball would otherwise roll for ever.
  marble.velocity = add(marble.velocity, rolling, -DRAG * TICK);
  marble.spin = scale(marble.spin, 1 - DRAG * TICK);
  const rigids = [marble, ...[...joints, ...game.pieces].map(({ rigid }) => rigid)];
  const unsunk = rigids.filter(rigid => rigid.position.y > -3);
  stepRigids(unsunk, world, joints, onImpact);
  for (const piece of game.pieces) piece.flash *= 0.92;
  camera.position = mixVec(camera.position, add(add(marble.position, rolling, 0.3), VIEW_OFFSET), 0.07);
};

/** One tick of play, but for the moving, which `stepToys` does. */
export const stepRules = (game: Game, input: Input): void => {
  const { marble } = game;
  // Struck two fifths of its radius above its centre, a ball rolls without slipping.
  const push = scale(rotateY(input.move, VIEW_YAW), marble.mass * ACCELERATION * TICK);
  applyImpulse(marble, push, add(marble.position, UP, RADIUS * 0.4));
  // The shortest tap gives a whole stroke.
  for (const flipper of game.flippers) {
    if (input.pressed.Space) flipper.speed = 5.5;
    else if (flipper.angle > 0.58) flipper.speed = -3;
  }

  for (const piece of game.pieces) {
    if (!piece.isDown && distance(piece.rigid.position, piece.home) > 0.5) {
      piece.isDown = true;
      piece.flash = 1;
      game.toppled++;
    }
  }
  CHECKPOINTS.forEach((place, index) => {
    if (index > game.checkpoint && distance(place, marble.position) < 2) game.checkpoint = index;
  });
  if (marble.position.y < -2) {
    game.marble = createMarble(game.checkpoint);
    game.seconds -= SECONDS_PER_FALL;
  }
  game.seconds = Math.max(game.seconds - TICK, 0);
};
