// The pictures in each game's `images` folder, in the order that one run of the game reaches them. A scene is either
// played by the bot from the game's tests, or staged by setting the game's own variables.

import type { Game } from '../../tools/testing.ts';
import { atTick, inRepository, playScenes, type Scene, type Subject } from './subject.ts';

const SIZE = { width: 800, height: 500 };
/** All but the cover are saved this wide. */
const SMALL_WIDTH = 640;

const bot =
  (name: string, ...args: unknown[]): Scene =>
  game =>
    game.runBot(inRepository(`games/${name}/test/bot.ts`), ...args);

/** Makes the assignments, and lets the camera and the light settle. */
const stage = async (game: Game, ticks: number, ...assignments: string[]): Promise<void> => {
  await game.read(`void (${assignments.join(', ')})`);
  await game.step(ticks, 'none');
};

const tap = async (game: Game, code: string): Promise<void> => {
  await game.keyDown(code);
  await game.step(1, 'none');
  await game.keyUp(code);
  await game.step(1, 'none');
};

/** Keep without its captions, as seen from a place. */
const inKeep =
  ([x, y, z]: number[], yaw: number, pitch: number, ...more: string[]): Scene =>
  async game => {
    await game.page.addStyleTag({ content: 'div { visibility: hidden }' });
    const view = `Object.assign(game.camera, { yaw: ${yaw}, pitch: ${pitch} })`;
    if (await game.read("front.state === 'title'")) await tap(game, 'KeyP');
    await stage(game, 120, `game.hero.position = vec(${x}, ${y}, ${z})`, view, 'game.queen.restSeconds = 9');
    if (more.length) await stage(game, 20, ...more);
  };

/** Crypt's knight on a floor, so many metres east and south of its gate. */
const inCrypt =
  (depth: number, east: number, south: number, yaw: number, ticks: number): Scene =>
  async game => {
    if (await game.read("front.state === 'title'")) await tap(game, 'KeyP');
    await stage(
      game,
      ticks,
      `game = createGame(createQuest(MAPS, ${depth}))`,
      'game.ticks = 120',
      `game.knight.position = { x: game.gate.x + ${east}, y: 0, z: game.gate.z + ${south} }`,
      `game.knight.yaw = game.camera.yaw = ${yaw}`,
    );
  };

/** Roundup's next land, after the bot has driven in it for a while. */
const inNextLand =
  (ticks: number): Scene =>
  async game => {
    if (await game.read("front.state === 'title'")) await tap(game, 'KeyP');
    await stage(game, 1, 'game = createGame(game.land.seed + 1, game.level + 1, game.score)');
    await bot('roundup', ticks)(game);
  };

/** Prowl, so many ticks after its bot has lit a lantern. */
const afterLantern =
  (lit: number, ticks: number): Scene =>
  async game => {
    await bot('prowl', lit)(game);
    await bot('prowl', 13, ticks)(game);
  };

/** The fox and a cub leap for the first short cut, paused and seen from the side, in the light of ten lanterns. */
const prowlCover: Scene = async game => {
  await afterLantern(2, 505)(game);
  await game.page.addStyleTag({ content: 'nav { visibility: hidden }' });
  const view = 'createThirdPersonCamera(game.fox.position, { distance: 4.8, height: 0.6, yaw: 0.38, pitch: -0.22 })';
  await stage(game, 120, "front.state = 'pause'", 'game.lit = 10', `game.camera = ${view}`);
};

/** Abyss without its HUD, with the submarine so many metres above and south of a beacon's chamber. */
const inAbyss =
  (found: number, up: number, south: number, ticks: number, ...more: string[]): Scene =>
  async game => {
    await game.page.addStyleTag({ content: 'div { visibility: hidden }' });
    if (await game.read("front.state === 'title'")) await tap(game, 'Enter');
    await stage(
      game,
      ticks,
      `game = { ...createGame(1), found: ${found}, age: 1, boom: 11 }`,
      `game.sub.position = add(chambers[${found}].position, vec(0, ${up}, ${south}))`,
      'game.camera.yaw = 0',
      ...more,
    );
  };

/** A moment in one of Breach's arenas, seen from a place that is given from the arena's middle. */
const inBreach =
  (arena: number, [x, z, yaw, pitch]: number[], ticks: number, ...more: string[]): Scene =>
  async game => {
    if (await game.read("front.state === 'title'")) await tap(game, 'KeyP');
    const view = `Object.assign(game.camera, { yaw: ${yaw}, pitch: ${pitch} })`;
    const place = `game.hero.position = add(middleOf(${arena}), vec(${x}, 1, ${z}))`;
    await stage(game, ticks, `game = createGame(${arena}, 0)`, place, view, ...more);
  };

const SCENES: Record<string, Record<string, Scene>> = {
  abyss: {
    cover: atTick(60),
    reef: inAbyss(0, 2, -14, 40, 'game.sub.yaw = game.camera.yaw = 3'),
    grotto: inAbyss(2, 0, 19, 40),
    furnace: inAbyss(
      6,
      12,
      20,
      45,
      'game.eels[0].heading = vec(-0.6, 0, 0.8)',
      'game.eels[0].body.forEach((link, at) => (link.position = add(game.sub.position, vec(13 + at * 2, -2, -27))))',
    ),
  },
  breach: {
    cover: atTick(212),
    powder: inBreach(1, [2, 8, -0.35, 0.2], 100, 'game.pieces.find(piece => piece.kind === BARREL).life = 20'),
    aqueduct: inBreach(
      2,
      [-1, 10, 0.1, 0.25],
      100,
      'game.pieces[3].life = game.pieces[4].life = 30',
      "game.weapon = 'bomb'",
    ),
    foes: inBreach(
      3,
      [0, 12, 0, 0.1],
      30,
      "game.weapon = 'claw'",
      '[HOPLITE, ARCHER, HARPY, CRAB, BULL].map((kind, at) => addPiece(game, kind, add(middleOf(3), vec(at * 2.7 - 6, 0, 4.5))))',
    ),
    talos: inBreach(5, [-2, 19, -0.1, 0.3], 150, 'game.pieces[2].life = 40'),
  },
  crypt: {
    cover: inCrypt(0, -16, 15, 1.57, 30),
    cistern: inCrypt(1, 0, 30, 0, 30),
    throne: inCrypt(2, 0, -17, 0, 70),
  },
  keep: {
    cover: atTick(60),
    hall: inKeep([-8, 0, -13], 0.35, 0.3),
    chapel: inKeep([-1.5, 0, -28], -1.57, 0.05),
    chamber: inKeep([11, 6, -12.8], 1.45, 0.1),
    queen: inKeep([-4, -6, -5], 1.57, 0, 'game.queen.restSeconds = -2', 'game.queen.position = vec(-6.5, -4.4, -5)'),
  },
  prowl: {
    cover: prowlCover,
    aqueduct: async game => {
      await stage(game, 1, 'closeMenu()', "front.state = 'play'", 'game.lit = 2');
      await afterLantern(3, 400)(game);
    },
    hollow: afterLantern(6, 200),
  },
  roundup: { cover: atTick(60), mesa: inNextLand(890), fell: inNextLand(150) },
};

export const GAMES: Subject[] = Object.entries(SCENES).map(([name, scenes]) => ({
  files: Object.keys(scenes).map(scene => `games/${name}/images/${scene}.jpg`),
  widthOf: file => (file.endsWith('/cover.jpg') ? undefined : SMALL_WIDTH),
  take: browser => playScenes(inRepository(`games/${name}`), { browser, ...SIZE }, Object.values(scenes)),
}));
