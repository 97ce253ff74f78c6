// The rules. They ask the density where the rock is, so they need no mesh, renderer or browser.

import {
  add,
  clamp,
  createSubmarine,
  densityCast,
  densityProbe,
  distance,
  forwardOf,
  type Input,
  mix,
  type Probe,
  type Submarine,
  stepSubmarine,
  subtract,
  TAU,
  TICK,
  UP,
  type Vec,
  vec,
  worldProbe,
} from 'pinch3d';
import { BEACONS, chambers, type Hollow, rockNear, START, zoneAt } from './caves.ts';
import { type Drifter, stepDrifter, strewDrifters } from './drifters.ts';
import { createEels, type Eel, pointAlong, stepEel } from './eels.ts';
import { CRASH, type GameEvent, LAUNCH, PING, RECOVER } from './events.ts';
import { world } from './landmarks.ts';
import { stepTorpedo, type Torpedo } from './torpedoes.ts';

export interface Game {
  sub: Submarine;
  camera: { position: Vec; yaw: number; pitch: number; roll: number; fov: number };
  hollows: Hollow[];
  eels: Eel[];
  drifters: Drifter[];
  torpedoes: Torpedo[];
  events: GameEvent[];
  found: number;
  pearls: number;
  isBoosting: boolean;
  /** Seconds since the last beacon. */
  sinceFound: number;
  sinceCrash: number;
  sinceZone: number;
  deepestZone: number;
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

export const TUBES = 3;
const AIR_SECONDS = 60;
const SURFACE = -2;
/** Slower knocks, in metres a second, do no harm. */
const SAFE_IMPACT = 6;

export const createGame = (): Game => ({
  sub: createSubmarine(START),
  camera: { position: START, yaw: 2, pitch: 0, roll: 0, fov: 1 },
  hollows: [...chambers],
  eels: createEels(),
  drifters: strewDrifters(),
  torpedoes: [],
  events: [],
  found: 0,
  pearls: 0,
  isBoosting: false,
  sinceFound: 0,
  sinceCrash: 9,
  sinceZone: 0,
  deepestZone: 0,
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
export const stepCamera = (game: Game, yaw: number, lift = 0.27): void => {
  const { camera, sub, hollows } = game;
  camera.yaw = mix(camera.yaw, yaw, 0.07);
  camera.pitch = mix(camera.pitch, sub.pitch * 0.85 - 0.13, 0.07);
  camera.roll = sub.roll / 5;
  // It stands above the line that it looks along, so that the hull does not hide the way ahead.
  const back = forwardOf({ yaw: camera.yaw + TAU / 2, pitch: lift - camera.pitch });
  const room = densityCast(rockNear(hollows, sub.position))(sub.position, back, 11, 0.6)?.distance ?? 11;
  game.boom = mix(game.boom, room, room < game.boom ? 0.3 : 0.03);
  camera.position = add(sub.position, back, game.boom);
  camera.position.y = Math.min(camera.position.y, -1);
};

const steer = (game: Game, { move, held, lookYaw, lookPitch }: Input): void => {
  const { sub } = game;
  game.helm = clamp(game.helm + lookYaw, -0.7, 0.7) * 0.9;
  game.trim = clamp(game.trim + lookPitch, -1, 1) * 0.993;
  const keys = (held.Space ? 1 : 0) - (held.ShiftLeft || held.KeyQ ? 1 : 0);
  if (keys) game.trim = 0;
  // The keys work the ballast too, so that it rises and sinks at rest.
  sub.velocity = add(sub.velocity, UP, keys / 10);
  // Blowing air through the screw is fast, and dear.
  game.isBoosting = !!(held.KeyE || held.Mouse2);
  if (game.isBoosting) game.air -= (TICK * 1.5) / AIR_SECONDS;
  sub.topSpeed = game.isBoosting ? 24 : 13;
  const rock = densityProbe(rockNear(game.hollows, sub.position));
  const probe: Probe = (stern, bow, radius) => rock(stern, bow, radius) ?? worldProbe(world)(stern, bow, radius);
  const throttle = game.isBoosting ? 1 : -move.z * 1.5;
  const impact = stepSubmarine(sub, probe, throttle, game.helm * 4 - move.x * 1.5, game.trim + keys);
  game.sinceCrash += TICK;
  if (impact > SAFE_IMPACT && game.sinceCrash > 1) {
    game.sinceCrash = 0;
    game.hull -= impact / 150;
    game.events.push([CRASH, sub.position]);
  }
  if (sub.position.y > SURFACE) {
    sub.position.y = SURFACE;
    game.air += TICK;
  }
};

/** After the ending, the submarine rides the swell, and the camera rises into the air. */
export const stepEnding = (game: Game): void => {
  const { sub, camera } = game;
  game.boom = mix(game.boom, 10, 0.02);
  sub.position.y = mix(sub.position.y, Math.sin(camera.yaw * 9) / 5, 0.1);
  sub.pitch *= 0.95;
  sub.roll = Math.sin(camera.yaw * 7) / 9;
  camera.yaw += 0.003;
  camera.pitch *= 0.95;
  camera.roll = 0;
  camera.position = add(sub.position, forwardOf({ yaw: camera.yaw, pitch: -0.25 }), -game.boom);
};

export const stepGame = (game: Game, input: Input): void => {
  // After a loss, the dive goes on from the last beacon.
  if (isLost(game)) {
    game.sub = createSubmarine(chambers[game.found - 1]?.position ?? START);
    game.air = game.hull = 1;
    pointAlong(game.sub, subtract(goalOf(game), game.sub.position));
    game.camera.yaw = game.sub.yaw;
    for (const eel of game.eels) eel.resting = 6;
  }
  const { sub, events } = game;
  game.age += TICK;
  game.sinceFound += TICK;
  game.sinceZone += TICK;
  if (zoneAt(sub.position.y) > game.deepestZone) {
    game.deepestZone++;
    game.sinceZone = 0;
  }
  steer(game, input);
  stepCamera(game, sub.yaw);

  if ((input.pressed.KeyF || input.pressed.Mouse0) && game.tubes >= 1) {
    game.tubes--;
    game.torpedoes.push({ position: sub.position, yaw: sub.yaw, pitch: sub.pitch, scale: 1, fuse: 1.6 });
    events.push([LAUNCH, sub.position]);
  }
  game.torpedoes = game.torpedoes.filter(torpedo => stepTorpedo(torpedo, game));
  for (const drifter of game.drifters) stepDrifter(drifter, game);
  game.drifters = game.drifters.filter(drifter => !drifter.isGone);
  for (const eel of game.eels) stepEel(eel, game);

  const goal = goalOf(game);
  game.sincePing += TICK;
  if (game.sincePing > 1 + distance(goal, sub.position) / 70) {
    game.sincePing = 0;
    events.push([PING, goal]);
  }
  if (game.found < BEACONS && distance(goal, sub.position) < 5) {
    // Its cage falls away.
    if (chambers[game.found++].caged) game.hollows.push({ position: goal, radius: 13 });
    game.air += 0.3;
    game.hull += 0.2;
    game.sinceFound = 0;
    events.push([RECOVER, goal]);
  }
  game.hull = Math.min(game.hull, 1);
  game.tubes = Math.min(game.tubes + TICK / 1.5, TUBES);
  game.air = Math.min(game.air - TICK / AIR_SECONDS, 1);
};
