// The hero is a ball with a camera in it, and carries three weapons: a gun that breaks, a bomb that scatters, and a claw that moves.

import {
  add,
  applyImpulse,
  DOWN,
  distance,
  driveRigid,
  helpAim,
  type Input,
  raycast,
  rotate,
  rotateY,
  rotationOf,
  scale,
  stepFirstPersonCamera,
  subtract,
  UP,
  type Vec,
  vec,
  type World,
} from 'pinch3d';
import { hurt } from './damage.ts';
import { BOMB, HERO, launch } from './kinds.ts';
import { type Game, type Piece, report, type Weapon } from './state.ts';

export const FULL_POWER = 300;
const BOMB_COST = 200;
const GRAB_COST = 100;

/** The claw takes what is light and near. */
export const canGrab = (game: Game, piece: Piece): boolean =>
  game.power >= GRAB_COST && piece.mass < 40 && distance(piece.position, game.hero.position) < 18;

export const stepHero = (game: Game, { move, held, pressed, lookYaw, lookPitch }: Input, everything: World): void => {
  const { hero, camera, carried } = game;
  driveRigid(hero, scale(rotateY(move, camera.yaw), HERO.pace!), camera.yaw);
  // Wedged between two stones there is nothing straight below, but the hero has stopped falling.
  if (held.Space && (Math.abs(hero.velocity.y) < 0.03 || raycast(everything, hero.position, DOWN, 1.2)))
    hero.velocity.y = 9;
  stepFirstPersonCamera(camera, hero.position, lookYaw, lookPitch);

  const aim = rotate(vec(0, 0, -1), rotationOf(camera));
  const cast = (direction: Vec) => raycast(everything, camera.position, direction, 200);
  const plainHit = cast(aim);
  const sighted = (game.sighted = plainHit?.collider.body as Piece | undefined);
  /** With help, a miss goes to the nearest thing that it was likely meant for. */
  const sight = (isHelped: boolean | undefined, isWanted: (piece: Piece) => boolean) =>
    isHelped && !(sighted && isWanted(sighted))
      ? cast(helpAim(camera.position, aim, game.pieces.filter(isWanted)))
      : plainHit;
  const use = (weapon: Weapon): void => {
    game.weapon = weapon;
    game.reload = 12;
    report(game, weapon, hero);
  };

  if (--game.reload < 0 && (held.Mouse0 || held.KeyF)) {
    const hit = sight(held.KeyF, piece => !piece.kind.isMarble && piece.health > 0);
    const piece = hit?.collider.body as Piece | undefined;
    use('gun');
    report(game, 'hit', hero, hit?.point ?? add(camera.position, aim, 200));
    if (piece) {
      applyImpulse(piece, scale(aim, 10), hit!.point);
      hurt(game, piece, 10, 'shot');
    }
  }
  game.power = Math.min(game.power + 1, FULL_POWER);
  if (pressed.KeyQ && game.power >= BOMB_COST) {
    game.power -= BOMB_COST;
    use('bomb');
    launch(game, hero, BOMB, add(scale(aim, 18), UP, 4));
  }
  if (carried) {
    carried.velocity = scale(subtract(add(camera.position, aim, 4), carried.position), 9);
    carried.spin = UP;
    carried.coasting = 60;
    if (!game.pieces.includes(carried)) game.carried = undefined;
  }
  if (pressed.Mouse2 || pressed.KeyE) {
    const piece = sight(true, each => canGrab(game, each))?.collider.body as Piece | undefined;
    use('claw');
    game.carried = undefined;
    if (carried) {
      carried.velocity = scale(aim, 36 - carried.mass / 2);
      carried.wasThrown = true;
    } else if (piece && canGrab(game, piece)) {
      game.carried = piece;
      game.power -= GRAB_COST;
    }
  }
};
