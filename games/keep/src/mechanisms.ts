// Every lever, key and door, and the wiring between them.

import { bake, createDoor, type Door, type Random, TAU, times, type Usable, vec, type World } from 'pinch3d';
import { PLANKS, ROCK } from './materials.ts';
import { block, ring } from './parts.ts';
import { crown, key, leverArm, portcullis, timbers } from './props.ts';

const DIARY: [x: number, y: number, z: number, words: string][] = [
  [-14, 1, -2, 'The king has closed the gate.'],
  [-17, 7, -6, 'I walk the wall, and look for the king.'],
  [-14, 1.2, -28.6, 'The king has found a new queen.'],
  [-3, 7, -28, 'He asks for my crown. I will not give it.'],
  [0, -5, -30, 'He has closed the tomb. I am not dead.'],
];

const GOALS = [
  'Find the way in',
  'Pull both tower levers',
  'In the hall, pull only what the moon touches',
  'Raise all three chapel gates',
  "Find the queen's key",
  'Find the way down',
  'Pull all three crypt levers',
  'Run! Away from the moon, up, and over the moat',
];

const paper = bake(block(0, 0, 0, 0.3, 0.4, 0.01).paint(ROCK).tint(2, 2, 1.5));
const arm = bake(leverArm());
const bars = bake(portcullis());

export const createMechanisms = (world: World, random: Random) => {
  const levers: Usable[] = [];
  const doors: [door: Door, isOpen: () => boolean][] = [];
  const lever = (x: number, y: number, z: number, once = false): Usable => {
    const made = { geometry: arm, position: vec(x, y + 1, z), prompt: 'Pull', on: false, once };
    levers.push(made);
    return made;
  };
  /** A row of levers, of which at least one, and not all, must be pulled. */
  const puzzle = (count: number, make: (index: number) => Usable) => {
    const bits = random(1, 2 ** count - 1);
    return times(count, index => {
      const made = make(index);
      const answer = (bits >> index) % 2 > 0;
      return { lever: made, answer, isRight: () => made.on === answer };
    });
  };
  const gate = (x: number, y: number, z: number, turns: number, isOpen: () => boolean): number =>
    doors.push([
      createDoor(
        world,
        bars,
        { position: vec(x, y, z), yaw: (turns * TAU) / 4 },
        { slide: vec(0, 2.3, 0), seconds: 1 },
      ),
      isOpen,
    ]);

  const bridge = lever(2.5, 0, 25, true);
  const towers = [lever(19, 6, 13, true), lever(-19, 6, 12.3, true)];
  const hall = puzzle(4, index => lever(-10.5, 0, index * 4 - 24.6));
  const chapel = puzzle(3, index => lever(7 + index * 1.5, 0, -30));
  const timed = lever(13, 6, -29);
  const store = lever(-2, 0, -12, true);
  // One in every other aisle, in any of the four bays.
  const crypt = times(3, aisle => lever(aisle * 8 - 16, -6, Math.floor(random(0, 4)) * 4 - 5, true));
  const goldKey = {
    geometry: bake(key()),
    position: vec(8.5, 7.2, -12.2),
    prompt: 'Take the key',
    on: false,
    once: true,
    yaw: 0,
  };
  const treasure = {
    geometry: bake(crown()),
    position: vec(-4, -4.9, 1),
    prompt: 'Take the crown',
    on: false,
    once: true,
    yaw: 0,
  };
  const lock = {
    position: vec(10, 1.4, -17.5),
    prompt: 'Unlock',
    on: false,
    once: true,
    lock: { key: goldKey, prompt: 'Locked' },
  };
  for (const seal of crypt) seal.lock = { key: treasure, prompt: 'Locked' };

  // Pages of the queen's diary lie off the path.
  const pages = DIARY.map(([x, y, z, words]) => ({
    geometry: paper,
    position: vec(x, y, z),
    prompt: 'Read',
    on: false,
    once: true,
    yaw: 0,
    words,
  }));

  const areOn = (things: { on: boolean }[]): boolean => things.every(thing => thing.on);
  const isSolved = (row: typeof hall): boolean => row.every(({ isRight }) => isRight());
  const drawbridge = createDoor(
    world,
    bake(timbers(4, 9)),
    { position: vec(0, 0, 14.1), pitch: 0 },
    { tip: TAU / 4, seconds: 4 },
  );
  // Shutters keep the moon from the hall's levers that are not to be pulled.
  for (const { lever, answer } of hall) {
    const pose = { position: vec(-18, 3, lever.position.z - 3.4), yaw: TAU / 4 };
    if (!answer) doors.push([createDoor(world, bake(timbers(2.4, 5)), pose, {}), () => false]);
  }
  doors.push(
    [drawbridge, () => bridge.on],
    [
      createDoor(world, bake(timbers(2.4, 3.6).move(1.2, 0, 0)), { position: vec(8.8, 0, -17.7) }, { swing: 1.5 }),
      () => lock.on,
    ],
  );
  gate(-11, 0, -8.5, 0, () => areOn(towers));
  gate(-4, 0, -28, 1, () => isSolved(hall));
  // Each chapel lever works two of the three gates, or the last alone.
  gate(11.4, 0, -28, 1, () => chapel[0].isRight() === chapel[1].isRight());
  gate(12.4, 0, -28, 1, () => chapel[1].isRight() === chapel[2].isRight());
  gate(13.4, 0, -28, 1, () => chapel[2].isRight());
  gate(0, 6, -19, 0, () => timed.on);
  gate(0, 0, -8.5, 0, () => store.on);
  gate(-4, -6, -7, 0, () => !treasure.on);
  gate(7, -6, -5, 1, () => areOn(crypt));

  const stepsDone = () => [
    bridge.on,
    areOn(towers),
    isSolved(hall),
    isSolved(chapel),
    goldKey.on,
    treasure.on,
    areOn(crypt),
  ];

  return {
    levers,
    doors,
    drawbridge,
    hall,
    chapel,
    crypt,
    lift: createDoor(
      world,
      bake(
        block(0, -0.2, 0, 2.9, 0.2, 2.9)
          .merge(ring(block(1.4, 0, 1.4, 0.1, 3, 0.1), 4))
          .paint(PLANKS),
      ),
      { position: vec(16, 0, -28) },
      { slide: vec(0, 6, 0), seconds: 4 },
    ),
    usables: [...levers, goldKey, treasure, lock, ...pages],
    prizes: [goldKey, treasure, ...pages],
    pages,
    timed,
    treasure,
    /** What the player is told to do: the line of the furthest step that is done. */
    goal: (): string => GOALS[stepsDone().lastIndexOf(true) + 1],
  };
};
