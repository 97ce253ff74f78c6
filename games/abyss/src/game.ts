// The rules. They ask the density where the rock is, so they need no mesh, renderer or browser.

import {
  add,
  ahead,
  clamp,
  createSubmarine,
  DOWN,
  densityCast,
  densityProbe,
  distance,
  forwardOf,
  type Input,
  length,
  mix,
  mixVec,
  normalize,
  type Submarine,
  stepSubmarine,
  subtract,
  TAU,
  TICK,
  UP,
  type Vec,
  vec,
} from 'pinch3d';
import { BEACONS, chambers, type Hollow, rockNear, START } from './caves.ts';
import { type Drifter, stepDrifter, strewDrifters } from './drifters.ts';
import { createEels, type Eel, pointAlong, slither, stepEel } from './eels.ts';
import type { GameEvent } from './events.ts';
import { withLandmarks } from './landmarks.ts';
import { TASKS } from './tasks.ts';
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
  isBoosting?: boolean;
  /** What the sonar points at: the next beacon, and after the last one the air. */
  goal: Vec;
  /** Where the last beacon was. */
  checkpoint: Vec;
  /** Seconds spent beside a beacon that must be winched free. */
  winched: number;
  sinceCrash: number;
  /** Each from 0 to 1. */
  air: number;
  hull: number;
  /** Torpedoes aboard, and the part of one that the crew is building. */
  ammo: number;
  /** How long a full tank lasts at the surface. */
  tankSeconds: number;
  cruiseSpeed: number;
  /** The turn that the mouse has asked for and the rudder has yet to make, and where it has left the planes. */
  helm: number;
  trim: number;
  /** How far back the camera is. */
  boom: number;
  sincePing: number;
  age: number;
}

/** With no torpedo left, the crew builds one in this time, so that no cage is a dead end. */
const BUILD_SECONDS = 5;
/** At this depth, air goes twice as fast. */
const HEAVY_DEPTH = 500;
const SURFACE = -2;
/** Slower knocks, in metres a second, do no harm. */
const SAFE_IMPACT = 6;

/** `seed` decides where the pearls and the hazards lie. */
export const createGame = (seed: number): Game => ({
  sub: createSubmarine(START),
  camera: { position: START, yaw: 2, pitch: 0, roll: 0, fov: 1 },
  hollows: [...chambers],
  eels: createEels(),
  drifters: strewDrifters(seed),
  torpedoes: [],
  events: [],
  found: 0,
  pearls: 0,
  goal: chambers[0].position,
  checkpoint: START,
  winched: 0,
  sinceCrash: 9,
  air: 1,
  hull: 1,
  ammo: 12,
  tankSeconds: 60,
  cruiseSpeed: 13,
  helm: 0,
  trim: 0,
  boom: 5,
  sincePing: 0,
  age: 0,
});

export const hurt = (game: Game, damage: number): void => {
  game.hull -= damage;
  game.events.push(['hurt', game.sub.position]);
};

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
  game.isBoosting = held.KeyE || held.Mouse2;
  if (game.isBoosting) game.air -= (TICK * 1.5) / game.tankSeconds;
  sub.topSpeed = game.cruiseSpeed + (game.isBoosting ? 11 : 0);
  const probe = densityProbe(withLandmarks(rockNear(game.hollows, sub.position), sub.position));
  const throttle = game.isBoosting ? 1 : -move.z * 1.5;
  const impact = stepSubmarine(sub, probe, throttle, game.helm * 4 - move.x * 1.5, game.trim + keys);
  game.sinceCrash += TICK;
  if (impact > SAFE_IMPACT && game.sinceCrash > 1) {
    game.sinceCrash = 0;
    game.hull -= impact / 150;
    game.events.push(['crash', sub.position]);
  }
  if (sub.position.y > SURFACE) {
    sub.position.y = SURFACE;
    game.air += TICK;
  }
};

/** Moves the next beacon, and takes it aboard once its task is done. */
const stepBeacon = (game: Game): void => {
  const { sub, found } = game;
  const { isCaged, winchSeconds = 0, whirl = 0, rise = 0 } = TASKS[found];
  const carrier = game.eels.find(({ post, kind, health }) => post === found && kind !== 'guard' && health > 0)?.body[0];
  const place = carrier
    ? add(add(carrier.position, forwardOf(carrier), carrier.scale * 3), UP, carrier.scale * 2)
    : ahead(chambers[found].position, game.age * 0.9, whirl, rise);
  game.goal = mixVec(game.goal, place, 0.2);
  if (carrier || distance(game.goal, sub.position) > (winchSeconds > 0 ? 9 : 5)) return;
  game.winched += TICK;
  if (game.winched < winchSeconds) return;
  // Its cage falls away.
  if (isCaged) game.hollows.push({ position: place, radius: 13 });
  game.events.push(['recover', game.goal]);
  game.goal = chambers[++game.found]?.position ?? place;
  game.checkpoint = place;
  game.winched = 0;
  game.air += 0.3;
};

/** After a win, the submarine rides the swell, the camera rises into the air, and the leviathan rolls by. */
export const stepVictory = (game: Game): void => {
  const { sub, camera } = game;
  game.boom = mix(game.boom, 10, 0.02);
  sub.position.y = mix(sub.position.y, Math.sin(camera.yaw * 9) / 5, 0.1);
  sub.pitch *= 0.95;
  sub.roll = Math.sin(camera.yaw * 7) / 9;
  camera.yaw += 0.003;
  camera.pitch = mix(camera.pitch, -0.13, 0.07);
  camera.roll = 0;
  camera.position = add(sub.position, forwardOf({ yaw: camera.yaw, pitch: -0.25 }), -game.boom);
  const [leviathan] = game.eels;
  const leap = ahead(sub.position, camera.yaw + 0.2, 50, Math.sin(camera.yaw * 12) * 9);
  const way = subtract(leap, leviathan.body[0].position);
  leviathan.heading = normalize(way);
  slither(leviathan, length(way) / 20);
};

/** After a loss, the submarine rolls over and sinks to the rock, and the camera swings above it. */
export const stepWreck = (game: Game): void => {
  const { sub } = game;
  sub.roll = mix(sub.roll, 2.4, 0.01);
  sub.pitch = mix(sub.pitch, -0.6, 0.02);
  if (!densityCast(rockNear(game.hollows, sub.position))(sub.position, DOWN, 1, 0.6))
    sub.position = add(sub.position, DOWN, 0.03);
  stepCamera(game, sub.yaw + 1.9, 0.08);
};

/** After a loss, the dive goes on from the last beacon, without the pearls. */
export const salvage = (game: Game): void => {
  game.sub = createSubmarine(game.checkpoint);
  game.air = game.hull = 1;
  game.pearls = 0;
  game.ammo = Math.max(game.ammo, 12);
  pointAlong(game.sub, subtract(game.goal, game.sub.position));
  game.camera.yaw = game.sub.yaw;
  for (const eel of game.eels) eel.resting = 6;
};

export const stepGame = (game: Game, input: Input): void => {
  const { sub, events } = game;
  game.age += TICK;
  steer(game, input);
  stepCamera(game, sub.yaw);

  if (game.ammo < 1) game.ammo += TICK / BUILD_SECONDS;
  else if (input.pressed.KeyF || input.pressed.Mouse0) {
    game.ammo--;
    game.torpedoes.push({ position: sub.position, yaw: sub.yaw, pitch: sub.pitch, scale: 1, fuse: 1.6 });
    events.push(['launch', sub.position]);
  }
  game.torpedoes = game.torpedoes.filter(torpedo => stepTorpedo(torpedo, game));
  for (const drifter of game.drifters) stepDrifter(drifter, game);
  game.drifters = game.drifters.filter(drifter => !drifter.isGone);
  game.eels.forEach((eel, index) => stepEel(eel, index, game));
  if (game.found < BEACONS) stepBeacon(game);
  else game.goal = vec(sub.position.x, 0, sub.position.z);

  game.sincePing += TICK;
  if (game.sincePing > 1 + distance(game.goal, sub.position) / 70) {
    game.sincePing = 0;
    events.push(['ping', game.goal]);
  }
  game.air = Math.min(game.air - (TICK * (1 - sub.position.y / HEAVY_DEPTH)) / game.tankSeconds, 1);
};
