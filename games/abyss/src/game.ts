// The rules. They ask the density where the rock is, so they need no mesh, renderer or browser.

import {
  add,
  clamp,
  createRandom,
  createSubmarine,
  densityCast,
  densityProbe,
  distance,
  forwardOf,
  type Input,
  mix,
  mixVec,
  normalize,
  probeDensity,
  type Submarine,
  stepSubmarine,
  subtract,
  TAU,
  TICK,
  times,
  UP,
  type Vec,
  vec,
} from 'pinch3d';
import { BEACONS, chambers, type Hollow, rockNear, START } from './caves.ts';
import { createEels, type Eel, pointAlong, type Segment, stepEel } from './eels.ts';
import { BLAST, BREATH, CRASH, type GameEvent, LAUNCH, PING, RECOVER, STING } from './events.ts';

/** A bubble of air, or a jellyfish. */
export interface Drifter {
  position: Vec;
  isAir: boolean;
}

export interface Torpedo extends Segment {
  fuse: number;
}

export interface Game {
  sub: Submarine;
  camera: { position: Vec; yaw: number; pitch: number; roll: number; fov: number };
  hollows: Hollow[];
  eels: Eel[];
  drifters: Drifter[];
  torpedoes: Torpedo[];
  events: GameEvent[];
  found: number;
  /** Each from 0 to 1. */
  air: number;
  hull: number;
  /** Torpedoes ready, and the part of the next. */
  tubes: number;
  /** The turn that the mouse has asked for and the rudder has yet to make, and where it has left the planes. */
  helm: number;
  trim: number;
  /** How far back the camera is. */
  boom: number;
  sincePing: number;
  age: number;
}

export const CRATER = 6;
export const TUBES = 3;
const AIR_SECONDS = 60;
const SURFACE = -2;
/** Slower knocks, in metres a second, do no harm. */
const SAFE_IMPACT = 3;

/** Along the way to each beacon, wherever there is room. */
const strewDrifters = (): Drifter[] => {
  const random = createRandom(1);
  return chambers
    .flatMap(({ position }, leg) =>
      times(50, index => {
        const isAir = index % 6 === 1 || leg < 2;
        const spread = isAir ? 7 : 22;
        const onLine = mixVec(chambers[leg - 1]?.position ?? START, position, 0.12 + index / 60);
        return { position: add(onLine, vec(random(-1), random(-1), random(-1)), spread), isAir };
      }).filter((_, index) => leg > 1 || index % 6 === 1),
    )
    .filter(({ position }) => rockNear(chambers, position)(position.x, position.y, position.z) < -3);
};

export const createGame = (): Game => ({
  sub: createSubmarine(START),
  camera: { position: START, yaw: 2, pitch: 0, roll: 0, fov: 1 },
  hollows: [...chambers],
  eels: createEels(),
  drifters: strewDrifters(),
  torpedoes: [],
  events: [],
  found: 0,
  air: 1,
  hull: 1,
  tubes: TUBES,
  helm: 0,
  trim: 0,
  boom: 5,
  sincePing: 0,
  age: 0,
});

/** What the sonar points at: the next beacon, and then the air. */
export const goalOf = ({ found, sub }: Game): Vec =>
  chambers[found]?.position ?? vec(sub.position.x, 0, sub.position.z);

export const isLost = ({ air, hull }: Game): boolean => air <= 0 || hull <= 0;

export const isWon = ({ found, sub }: Game): boolean => found === BEACONS && sub.position.y >= SURFACE;

/** Eases the camera toward a view of the submarine from `yaw`, and keeps it out of the rock. */
export const stepCamera = (game: Game, yaw: number): void => {
  const { camera, sub, hollows } = game;
  camera.yaw = mix(camera.yaw, yaw, 0.07);
  camera.pitch = mix(camera.pitch, sub.pitch * 0.85 - 0.17, 0.07);
  camera.roll = sub.roll / 5;
  // It stands above the line that it looks along, so that the hull does not hide the way ahead.
  const back = forwardOf({ yaw: camera.yaw + TAU / 2, pitch: 0.22 - camera.pitch });
  const room = densityCast(rockNear(hollows, sub.position))(sub.position, back, 11, 0.6)?.distance ?? 11;
  game.boom = mix(game.boom, room, room < game.boom ? 0.3 : 0.03);
  camera.position = add(sub.position, back, game.boom);
  camera.position.y = Math.min(camera.position.y, -1);
};

const steer = (game: Game, { move, held, lookYaw, lookPitch }: Input): void => {
  const { sub } = game;
  game.helm = clamp(game.helm + lookYaw, -0.7, 0.7) * 0.9;
  game.trim = clamp(game.trim + lookPitch, -1, 1) * 0.997;
  const keys = (held.Space ? 1 : 0) - (held.ShiftLeft ? 1 : 0);
  if (keys) game.trim = 0;
  // Without its ballast of beacons to find, it runs for the surface.
  sub.topSpeed = game.found < BEACONS ? 13 : 17;
  const probe = densityProbe(rockNear(game.hollows, sub.position));
  const impact = stepSubmarine(sub, probe, -move.z * 1.5, game.helm * 4 - move.x * 1.5, game.trim + keys);
  if (impact > SAFE_IMPACT) {
    game.hull -= impact / 130;
    game.events.push([CRASH, sub.position]);
  }
  if (sub.position.y > SURFACE) {
    sub.position.y = SURFACE;
    game.air += TICK;
  }
};

/** False once it has burst. */
const stepTorpedo = (torpedo: Torpedo, game: Game): boolean => {
  const position = (torpedo.position = add(torpedo.position, forwardOf(torpedo), 36 * TICK));
  const eelsWithin = (reach: number): Eel[] =>
    game.eels.filter(({ body }) => body.some(segment => distance(segment.position, position) < reach + segment.scale));
  const [prey] = eelsWithin(14);
  if (prey) pointAlong(torpedo, add(forwardOf(torpedo), normalize(subtract(prey.body[0].position, position)), 0.12));
  torpedo.fuse -= TICK;
  // It bursts in any gap that the submarine could not pass.
  const isInRock = probeDensity(rockNear(game.hollows, position), position).depth > -1;
  if (torpedo.fuse > 0 && !isInRock && !eelsWithin(1)[0]) return true;

  // The crater lies ahead of the burst, so that a few in a row make a tunnel.
  const center = add(position, forwardOf(torpedo), 3);
  game.hollows.push({ position: center, radius: CRATER });
  game.events.push([BLAST, center]);
  game.drifters = game.drifters.filter(drifter => drifter.isAir || distance(drifter.position, center) > CRATER);
  for (const eel of eelsWithin(CRATER)) {
    eel.resting = 2;
    if (--eel.health <= 0) game.drifters.push({ position: eel.body[0].position, isAir: true });
  }
  game.eels = game.eels.filter(eel => eel.health > 0);
  return false;
};

/** False once it has been touched. */
const stepDrifter = (drifter: Drifter, game: Game): boolean => {
  const { position, isAir } = drifter;
  const gap = distance(position, game.sub.position);
  // Air is drawn to the intake.
  drifter.position =
    isAir && gap < 9
      ? mixVec(position, game.sub.position, 0.08)
      : add(position, UP, Math.sin(game.age * 2 + position.x) / 70);
  if (gap > 2.7) return true;
  if (isAir) game.air += 5 / AIR_SECONDS;
  else game.hull -= 0.1;
  game.events.push([isAir ? BREATH : STING, position]);
  return false;
};

export const stepGame = (game: Game, input: Input): void => {
  // After a loss, the dive goes on from the last beacon.
  if (isLost(game)) {
    game.sub = createSubmarine(chambers[game.found - 1]?.position ?? START);
    game.air = game.hull = 1;
    game.camera.yaw = 0;
    for (const eel of game.eels) eel.resting = 6;
  }
  const { sub, events } = game;
  game.age += TICK;
  steer(game, input);
  stepCamera(game, sub.yaw);

  if ((input.pressed.KeyF || input.pressed.Mouse0) && game.tubes >= 1) {
    game.tubes--;
    game.torpedoes.push({ position: sub.position, yaw: sub.yaw, pitch: sub.pitch, scale: 1, fuse: 1.6 });
    events.push([LAUNCH, sub.position]);
  }
  game.torpedoes = game.torpedoes.filter(torpedo => stepTorpedo(torpedo, game));
  game.drifters = game.drifters.filter(drifter => stepDrifter(drifter, game));
  for (const eel of game.eels) stepEel(eel, game);

  const goal = goalOf(game);
  game.sincePing += TICK;
  if (game.sincePing > 1 + distance(goal, sub.position) / 70) {
    game.sincePing = 0;
    events.push([PING, goal]);
  }
  if (game.found < BEACONS && distance(goal, sub.position) < 5) {
    game.found++;
    game.air += 0.25;
    game.hull = Math.min(game.hull + 0.25, 1);
    events.push([RECOVER, goal]);
  }
  game.tubes = Math.min(game.tubes + TICK / 1.5, TUBES);
  game.air = Math.min(game.air - TICK / AIR_SECONDS, 1);
};
