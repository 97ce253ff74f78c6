// What the game looks like on each tick. It only reads the game.

import {
  add,
  ahead,
  animate,
  burst,
  createRandom,
  distance,
  findMarkers,
  findPath,
  flicker,
  type Grid,
  inSight,
  length,
  mix,
  mixVec,
  type SceneNode,
  scale,
  setScene,
  TAU,
  times,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { isRolling } from './combat.ts';
import { clips } from './figures.ts';
import { FLOORS } from './floors.ts';
import { areSpikesUp, destination } from './game.ts';
import { buildHalls, type Fire } from './halls.ts';
import { KING, KNIGHT, SOUL_URN, WRAITH } from './kinds.ts';
import { bladeScale, isSpinning } from './knight.ts';
import { renderer, shake, sparks, time, torch, view } from './look.ts';
import { bones, coin, flask, furniture, portcullis, spikes } from './props.ts';
import { type Body, DODGE_TICKS, type Game, RECOVERY_TICKS } from './state.ts';

const FLAME = vec(1, 0.5, 0.17);
const WITCHFIRE = vec(0.7, 0.2, 1);
const GHOSTLIGHT = vec(0.3, 0.7, 1);
const DAWN = vec(1, 0.7, 0.4);

const gate = { geometry: portcullis, position: ZERO };
const random = createRandom(1);
let shown: Grid;
let halls: SceneNode[];
let fires: Fire[];
let remains: SceneNode[];
let waypoint = ZERO;
let wisp = ZERO;
let spikeHeight = 0;
/** From 0 to 1, once the king or the knight has fallen. */
let aftermath = 0;

const spark = (position: Vec, color: Vec, size: number, speed: number, count = 1, seconds = 0.5, gravity = -5): void =>
  burst(sparks, { color: scale(color, 3), size, seconds, gravity }, position, count, speed);

const poseFighter = (game: Game, body: Body): void => {
  const { kind, position } = body;
  const isKnight = kind === KNIGHT;
  const progress = 1 - body.attacking / kind.attackTicks;
  const { stand, run, attack } = clips.get(kind)!;
  const [hips]: SceneNode[] = (body.children ??= [{ geometry: stand.frames[0], position: ZERO }]);
  const roll = isKnight && isRolling(game) ? (game.dodging - RECOVERY_TICKS) / (DODGE_TICKS - RECOVERY_TICKS) : 0;
  const fall = body.health > 0 ? 0 : Math.min(aftermath * 3, 1);
  const isWindingUp = !isKnight && progress < 0.5;
  animate(hips, progress < 1 ? attack : length(body.stride) > 0.01 ? run : stand, 1 / kind.size);
  if (progress < 1) hips.animation!.phase = progress * 8;
  hips.position = vec(0, mix(kind === WRAITH ? 1.3 : 0.86 - Math.sin(roll * Math.PI) / 4, 0.2, fall), 0);
  hips.pitch = roll * TAU + fall * 1.5;
  hips.yaw = isKnight && isSpinning(game) ? progress * TAU : 0;
  // Anyone flashes when struck. A foe reddens as it winds up, but the king draws a ring of fire in to his reach.
  hips.tint =
    body.reeling % 12 > 8 ? vec(2, 2, 2) : isWindingUp && kind !== KING ? vec(1 + progress, 0.5, 0.4) : undefined;
  if (isWindingUp && kind === KING)
    times(40, () => spark(ahead(position, random(0, TAU), 7 - progress * 5), FLAME, 0.22, 0.25, 1, 0.12));
  if (isKnight) body.children[1] = torch;
  if (progress > 0.35 && progress < 0.65 && kind !== WRAITH) {
    times(40, () => {
      const tip = ahead(
        position,
        body.yaw + hips.yaw! + (progress - 0.5 + random(-0.03, 0.03)) * 9,
        (2 - random() ** 3) * (isKnight ? bladeScale(game) : kind.size),
        1.2,
      );
      spark(tip, isKnight ? GHOSTLIGHT : FLAME, 0.14, 0.1, 2, 0.12);
    });
  }
};

export const showGame = (game: Game): void => {
  const { knight, camera, plan, ending } = game;
  const floor = FLOORS[game.quest.depth];
  const isNear = (node: SceneNode): boolean => distance(node.position, knight.position) < 35;
  const bodies = game.bodies.filter(isNear);
  const lamps: SceneNode[] = [];
  const shine = (at: Vec, color: Vec, strength: number): void => {
    if (inSight(plan, knight.position, at)) lamps.push({ position: add(at, UP), lamp: scale(color, strength) });
  };
  if (shown !== plan) {
    [halls, fires] = buildHalls((shown = plan), game.quest.depth);
    remains = [];
  }
  spikeHeight = mix(spikeHeight, areSpikesUp(game) ? 0 : -1.1, 0.3);
  const traps = findMarkers(plan, '^').map(at => ({ geometry: spikes, position: add(at, UP, spikeHeight) }));
  // At either ending the fires go out. If the king has fallen, day breaks through the gratings.
  aftermath = ending ? mix(aftermath, 1, 0.015) : 0;
  renderer.light.background = mixVec(floor.air, DAWN, ending === 'won' ? aftermath : 0);
  renderer.light.skyColor = scale(renderer.light.background, 0.8);
  renderer.light.groundColor = scale(floor.pool, 0.07);
  gate.position = add(game.gate, UP, game.grid === plan ? mix(gate.position.y, 4, 0.03) : 0);

  for (const body of bodies) {
    const { kind, position } = body;
    // The slain king dwindles to nothing.
    body.scale = kind === KING && ending === 'won' ? mix(kind.size, 0, aftermath) : kind.size;
    if (kind.role === 'fighter') poseFighter(game, body);
    else body.geometry = furniture.get(kind);
    if (kind === WRAITH || kind.isQuarry)
      shine(ahead(position, body.yaw, kind.size, kind.size), WITCHFIRE, kind.size * 2);
    if (kind === SOUL_URN) spark(add(position, UP, 3.5), WITCHFIRE, 0.35, 0.8);
    if (ending && body.health <= 0) spark(position, GHOSTLIGHT, 0.15, 1, kind.size, 3, -1);
  }
  const torchColor = game.blazing > 0 ? GHOSTLIGHT : FLAME;
  torch.color = flicker(scale(torchColor, 16), time.seconds);
  if (knight.health > 0 && !isRolling(game))
    spark(ahead(knight.position, knight.yaw + 0.95, 0.75, 2.25), torchColor, 0.22, 0.25, 2, 0.3);
  // Lamps cast no shadows, so only those lately in sight burn: the rest would shine through walls.
  fires.forEach((fire, index) => {
    if (isNear(fire) && inSight(plan, knight.position, fire.position)) fire.awake = 200;
    fire.heat = mix(fire.heat, fire.awake-- > 0 ? 1 - aftermath : 0, 0.05);
    const color = fire.isPool ? floor.pool : floor.fire;
    fire.lamp = flicker(scale(color, fire.heat * 9), time.seconds, index);
    if (!fire.isPool) spark(fire.position, color, 0.35, 0.4, fire.heat);
    spark(fire.position, color, 0.06, 0.8, fire.heat / 8, 2, -0.5);
  });
  for (const loot of game.loot) {
    loot.geometry = loot.isFlask ? flask : coin;
    loot.yaw = time.seconds * 3 + loot.position.x;
  }
  for (const { position, isFriendly } of game.bolts) {
    spark(add(position, UP), isFriendly ? GHOSTLIGHT : WITCHFIRE, 0.5, 0.5, 2, 0.3);
  }
  for (const exit of findMarkers(plan, 'X')) {
    spark(exit, GHOSTLIGHT, 0.15, 1, 2, 1.5, -2);
    shine(exit, GHOSTLIGHT, 20);
  }
  // A wisp floats a few cells ahead, and shows the way.
  if (game.ticks % 12 === 1) waypoint = findPath(plan, knight.position, destination(game))?.[3] ?? destination(game);
  wisp = mixVec(game.ticks > 1 ? wisp : knight.position, waypoint, 0.05);
  spark(add(wisp, UP), GHOSTLIGHT, 0.15, 0.3, 2);
  for (const [happening, position] of game.events) {
    const middle = add(position, UP);
    if (happening === 'hit' || happening === 'shatter' || happening === 'hurt')
      spark(middle, FLAME, 0.1, 5, 40, 0.5, 9);
    if (happening === 'blaze' || happening === 'reward') spark(middle, GHOSTLIGHT, 0.15, 5, 200);
    if (happening === 'shatter') {
      spark(middle, vec(0.2, 0.2, 0.15), 0.25, 3, 60, 0.9, 9);
      remains.push({ geometry: bones, position, yaw: random(0, TAU) });
      shake.strength = 0.01;
    }
    if (happening === 'hurt' || happening === 'rumble') shake.strength = 0.04;
  }

  view.subject = knight.position;
  // With the camera pressed up against him, the knight would fill the view.
  if (camera.reach < 0.2) knight.children![0].position = vec(0, -9, 0);
  setScene(renderer, camera, [
    ...halls,
    gate,
    ...bodies,
    ...[...traps, ...remains].filter(isNear),
    ...game.loot,
    ...lamps,
    ...fires.filter(fire => fire.heat > 0.02),
  ]);
};
