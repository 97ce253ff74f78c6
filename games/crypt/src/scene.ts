// What the game looks like on each tick. It only reads the game.

import {
  add,
  ahead,
  animate,
  burst,
  createRandom,
  distance,
  findMarkers,
  flicker,
  type Grid,
  inSight,
  jitter,
  length,
  mix,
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
import { clips } from './figures.ts';
import { PALETTES } from './floors.ts';
import { areSpikesUp } from './game.ts';
import { buildHalls, type Fire } from './halls.ts';
import { isSpinning } from './knight.ts';
import { renderer, sparks, time, torch } from './look.ts';
import { bones, furniture, portcullis, spikes, treasures } from './props.ts';
import {
  ATTACK_TICKS,
  type Body,
  DODGE_TICKS,
  type Game,
  HIT,
  HURT,
  KEY,
  KING,
  RECOVERY_TICKS,
  RUMBLE,
  SHATTER,
  URN,
  WRAITH,
} from './state.ts';

const FLAME = vec(1, 0.5, 0.17);
const WITCHFIRE = vec(0.7, 0.2, 1);
const GHOSTLIGHT = vec(0.3, 0.7, 1);

const gate = { geometry: portcullis, position: ZERO };
const random = createRandom(1);
let shown: Grid;
let halls: SceneNode[];
let fires: Fire[];
let remains: SceneNode[];
let shake = 0;
let spikeHeight = 0;

const spark = (position: Vec, color: Vec, size: number, speed: number, count = 1, seconds = 0.5, gravity = -5): void =>
  burst(sparks, { color: scale(color, 3), size, seconds, gravity }, position, count, speed);

const poseFighter = (game: Game, body: Body): void => {
  const { kind, position, attacking } = body;
  const progress = 1 - attacking / ATTACK_TICKS[kind];
  const clip = clips[kind][attacking ? 2 : length(body.stride) > 0.01 ? 1 : 0];
  const [hips]: SceneNode[] = (body.children ??= [{ geometry: clip.frames[0], position: ZERO }]);
  const roll = kind ? 0 : Math.max(game.dodging - RECOVERY_TICKS, 0) / (DODGE_TICKS - RECOVERY_TICKS);
  animate(hips, clip, kind === KING ? 0.5 : 1);
  if (attacking) hips.animation!.phase = progress * 8;
  body.scale = kind === KING ? 2.4 : body.isWarden ? 1.5 : 1;
  hips.position = vec(0, body.health ? (kind === WRAITH ? 1.3 : 0.86 - Math.sin(roll * Math.PI) / 4) : 0.2, 0);
  hips.pitch = body.health ? roll * TAU + (kind && body.reeling / 20) : 1.5;
  hips.yaw = !kind && isSpinning(game) ? progress * TAU : 0;
  // A foe reddens as it winds up, and anyone flashes when struck.
  hips.tint = body.reeling % 12 > 6 ? vec(2, 2, 2) : kind && progress < 0.5 ? vec(1 + progress, 0.5, 0.4) : undefined;
  if (!kind) body.children[1] = torch;
  if (kind >= WRAITH) body.children[1] = { position: vec(0, 1, -1), lamp: scale(WITCHFIRE, 3) };
  if (body.isWarden)
    body.children[1] = {
      position: vec(0, 2, 0),
      yaw: time.seconds * 3,
      scale: 0.6,
      geometry: treasures[KEY],
      lamp: scale(FLAME, 5),
    };
  if (progress > 0.35 && progress < 0.65 && kind !== WRAITH) {
    times(40, () => {
      const tip = ahead(
        position,
        body.yaw + hips.yaw! + (progress - 0.5 + random(-0.03, 0.03)) * 9,
        (2 - random() ** 3) * body.scale!,
        1.2,
      );
      spark(tip, kind ? FLAME : GHOSTLIGHT, 0.14, 0.1, 2, 0.12);
    });
  }
};

export const showGame = (game: Game): void => {
  const { knight, camera, plan } = game;
  const [fireColor, poolColor, air] = PALETTES[game.depth];
  const isNear = (node: SceneNode): boolean => distance(node.position, knight.position) < 35;
  const bodies = game.bodies.filter(isNear);
  const lamps: SceneNode[] = [];
  const shine = (at: Vec, color: Vec, strength: number): void => {
    const position = add(at, UP);
    if (inSight(plan, knight.position, at)) lamps.push({ position, lamp: scale(color, strength) });
  };
  if (shown !== plan) {
    [halls, fires] = buildHalls((shown = plan), game.depth);
    remains = [];
  }
  spikeHeight = mix(spikeHeight, areSpikesUp(game) ? 0 : -1.1, 0.3);
  const traps = findMarkers(plan, '^').map(at => ({ geometry: spikes, position: add(at, UP, spikeHeight) }));
  renderer.light.background = air;
  renderer.light.skyColor = scale(air, 0.8);
  renderer.light.groundColor = scale(poolColor, 0.07);
  gate.position = add(game.gate, UP, game.grid === plan ? mix(gate.position.y, 4, 0.03) : 0);

  for (const body of bodies) {
    if (body.kind < URN) poseFighter(game, body);
    else body.geometry = furniture[body.kind - URN];
  }
  torch.color = flicker(scale(FLAME, 16), time.seconds);
  if (knight.health && game.dodging < RECOVERY_TICKS) {
    spark(ahead(knight.position, knight.yaw + 0.95, 0.75, 2.25), FLAME, 0.22, 0.25, 2, 0.3);
  }
  // Lamps cast no shadows, so only those lately in sight burn: the rest would shine through walls.
  fires.forEach((fire, index) => {
    if (isNear(fire) && inSight(plan, knight.position, fire.position)) fire.awake = 200;
    fire.heat = mix(fire.heat, fire.awake-- > 0 ? 1 : 0, 0.05);
    const color = fire.isPool ? poolColor : fireColor;
    fire.lamp = flicker(scale(color, fire.heat * 9), time.seconds, index);
    if (!fire.isPool) spark(fire.position, color, 0.35, 0.4, fire.heat);
    spark(fire.position, color, 0.06, 0.8, fire.heat / 8, 2, -0.5);
  });
  for (const loot of game.loot) {
    loot.children ??= [{ geometry: treasures[loot.kind], position: vec(0, 0.5, 0) }];
    loot.yaw = time.seconds * 3 + loot.position.x;
    if (loot.kind === KEY) shine(loot.position, FLAME, 9);
  }
  for (const { position, isFriendly } of game.bolts) {
    spark(add(position, UP), isFriendly ? GHOSTLIGHT : WITCHFIRE, 0.5, 0.5, 2, 0.3);
    shine(position, WITCHFIRE, 2);
  }
  for (const exit of findMarkers(plan, 'X')) {
    spark(exit, GHOSTLIGHT, 0.15, 1, 2, 1.5, -2);
    shine(exit, GHOSTLIGHT, 20);
  }
  for (const [event, position] of game.events) {
    const middle = add(position, UP);
    if (event === HIT || event === SHATTER || event === HURT) spark(middle, FLAME, 0.1, 5, 40, 0.5, 9);
    if (event === SHATTER) {
      spark(middle, vec(0.2, 0.2, 0.15), 0.25, 3, 60, 0.9, 9);
      remains.push({ geometry: bones, position, yaw: random(0, TAU) });
    }
    if (event === HURT || event === RUMBLE) shake = 0.06;
    if (event <= KEY) spark(middle, FLAME, 0.1, 2, 6);
  }
  spark(add(camera.position, jitter(12)), poolColor, 0.04, 0.2, 1, 4, 0);
  if (game.triumph) spark(add(knight.position, jitter(9)), GHOSTLIGHT, 0.2, 0.3, 3, 3, -1);
  shake *= -0.85;
  camera.roll = shake;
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
