// Last Ember. This file joins the game to the relay, the screen, the controls and the speaker.
// Each tick: read the input, step the game, describe the scene.

import {
  add,
  clock,
  createLabel,
  createMeter,
  createRenderer,
  createSpeaker,
  css,
  distance,
  emissive,
  fog,
  formatTime,
  type GameState,
  gamepad,
  isTouchScreen,
  jitter,
  joinRoom,
  keyboard,
  loopSong,
  mixVec,
  nextState,
  nodeTints,
  play,
  pointLights,
  readInput,
  render,
  rimLight,
  type SceneNode,
  scale,
  setScene,
  shadows,
  song,
  sound,
  startLoop,
  struck,
  TICK,
  times,
  tone,
  touch,
  track,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { createGame, type Effects, stepGame } from './game.ts';
import { land, otherHeroes, redHero, ring, snowling, speck, WATER } from './models.ts';
import { DAWN_TICKS, FULL_FIRE, isOver, STOMP_REACH, sizeOf } from './night.ts';

// All who join a room of this name meet, so keep it unlike any other game's.
const game = createGame(joinRoom('last-ember'), 2 + Math.random() * 2);

const renderer = createRenderer(
  document.querySelector('canvas')!,
  [clock(), nodeTints(), shadows(22), pointLights(1), emissive(), rimLight(0.8), { shine: WATER }, fog(70)],
  { sunDirection: vec(-3, 3, -2), sunColor: ZERO, skyColor: ZERO, groundColor: vec(0.15, 0.2, 0.4), background: ZERO },
);
const devices = [
  keyboard(),
  gamepad({ 0: 'Space', 9: 'KeyP' }),
  touch([
    ['Space', 'Slam'],
    ['KeyP', 'Pause'],
  ]),
];
const help = `Guard the fire together until dawn\n${isTouchScreen() ? 'Left thumb to run' : 'WASD to run, Space to stomp'}`;
const showFire = createMeter(css`inset: 3vmin; width: 30vmin; height: 3vmin; border-radius: 3vmin; color: #fa3;`);
const showStatus = createLabel(css`inset: 7vmin 3vmin;`);
const showHeadline = createLabel(css`inset: 26vmin 0 auto; text-align: center; font-size: 12vmin;`);
const showHint = createLabel(css`inset: auto 22vmin 10vmin; text-align: center;`);
const speaker = createSpeaker();
const thud = sound(0.3, struck(0.4), tone('triangle', [200, 60, 40]));
const plop = sound(0.2, struck(0.15), tone('triangle', [250, 900]));
const sigh = sound(0.7, struck(0.15), tone('sawtooth', [300, 200, 70]));
const fanfare = sound(0.6, struck(0.3), tone('triangle', [500, 750, 1000, 1000]));
const lullaby = song(
  0.24,
  track(
    sound(0.9, struck(0.05), tone('sine', [440])),
    'A4 . E5 . C5 B4 A4 . G4 . D5 . B4 . . . F4 . C5 . A4 G4 F4 . E4 . B4 . G#4 . . .',
  ),
  track(
    sound(0.4, struck(0.1), tone('triangle', [440])),
    'A2 . E3 . A2 . E3 . G2 . D3 . G2 . D3 . F2 . C3 . F2 . C3 . E2 . B2 . E2 . B2 .',
  ),
);
const music = loopSong(speaker, lullaby);

const ICE = vec(0.9, 1.2, 1.5);
const FLAME = vec(2, 0.6, 0.15);
const SPARK = vec(2, 1.4, 0.3);

const VIEW = vec(0, 12, 14);

const camera = { position: VIEW, pitch: -0.72 };
const snowlings = game.shared.state.snowlings.map(({ position }, index) => ({
  geometry: snowling,
  position,
  yaw: 0,
  scale: sizeOf(index),
}));
/** Things that are only for show. Each drifts, and grows or shrinks, until its time is up. */
let puffs: (SceneNode & { scale: number; velocity: Vec; growth: number; ticks: number })[] = [];
let state: GameState = 'title';
let wasOver = false;
let hasWon = false;
let sunk = 0;
let dawn = 0;

const puff = (position: Vec, velocity: Vec, tint: Vec, size: number, ticks: number): void => {
  const yaw = Math.random() * 3;
  puffs.push({ geometry: speck, position, yaw, pitch: yaw, tint, scale: size, velocity, growth: -size / ticks, ticks });
};

const effects: Effects = {
  onStomp: position => {
    puffs.push({ geometry: ring, position, tint: ICE, scale: 0, velocity: ZERO, growth: STOMP_REACH / 9, ticks: 10 });
    times(14, () => puff(position, add(jitter(9), UP, 2), ICE, 0.3, 22));
    play(speaker, thud);
  },
  onGone: (position, isInFire) => {
    times(14, () => puff(position, add(jitter(4), UP, 5), ICE, isInFire ? 1 : 0.5, 30));
    play(speaker, isInFire ? sigh : plop, 1 + Math.random() / 3);
  },
};

startLoop(
  () => {
    const input = readInput(devices);
    state = nextState(state, input);
    stepGame(game, input, state === 'play', effects);

    const night = game.shared.state;
    if (isOver(night) && !wasOver && state !== 'title') {
      // The others may start another night while this player still reads the result.
      state = 'end';
      hasWon = night.fire > 0;
      sunk = night.sunk;
      play(speaker, fanfare, hasWon ? 1 : 0.25);
    }
    wasOver = isOver(night);
    if (state === 'play') music();
    if (game.room.joined.length) play(speaker, fanfare, 1.5, 0.5);

    const fire = Math.max(night.fire / FULL_FIRE, 0);
    dawn += ((night.ticks / DAWN_TICKS) ** 4 - dawn) * 0.03;
    renderer.light.sunColor = mixVec(vec(0.15, 0.25, 0.5), vec(1.7, 1, 0.6), dawn);
    renderer.light.skyColor = mixVec(vec(0.06, 0.1, 0.26), vec(0.45, 0.4, 0.6), dawn);
    renderer.light.background = mixVec(vec(0.05, 0.08, 0.22), vec(1, 0.7, 0.6), dawn);
    if (fire)
      puff(
        add(jitter(0.4), UP, 0.6),
        add(jitter(0.7), UP, 1.5 + fire * 1.5),
        mixVec(FLAME, SPARK, Math.random() ** 3),
        0.3 + fire / 2,
        40,
      );
    puff(add(jitter(18), UP, 6), vec(1, -2, 0), ICE, 0.12, 90);
    puffs = puffs.filter(each => {
      each.position = add(each.position, each.velocity, TICK);
      each.scale += each.growth;
      return --each.ticks;
    });

    // Easing hides the small corrections that the host's updates bring.
    night.snowlings.forEach(({ position }, index) => {
      const node = snowlings[index];
      node.position = mixVec(node.position, position, distance(node.position, position) < 5 ? 0.4 : 1);
      node.yaw = Math.atan2(position.x, position.z);
    });
    camera.position = mixVec(camera.position, add(VIEW, game.hero.position, 0.35), 0.06);
    setScene(renderer, camera, [
      { geometry: land, position: ZERO },
      { position: vec(0, 2.5, 0), lamp: scale(vec(30, 11, 2), fire * (1 + Math.random() / 12)) },
      // A player is a pose, so with a geometry it is a node.
      Object.assign(game.hero, { geometry: redHero }),
      ...game.friends.map((friend, index) =>
        Object.assign(friend, { geometry: otherHeroes[index % otherHeroes.length] }),
      ),
      ...snowlings.filter(({ position }) => position.y > -2),
      ...puffs,
    ]);
  },
  blend => {
    render(renderer, blend);
    const night = game.shared.state;
    const company = game.room.id ? `${game.friends.length + 1} by the fire` : 'Offline';
    const [headline, hint] = {
      title: ['Last Ember', help],
      play: ['', ''],
      pause: ['Paused', 'The night goes on if others are playing'],
      end: [hasWon ? 'Dawn!' : 'The fire is out', `${sunk} snowlings sunk\nTap or press Enter for another night`],
    }[state];
    showFire(night.fire / FULL_FIRE);
    showStatus(`Dawn in ${formatTime((DAWN_TICKS - night.ticks) * TICK)}\nSunk ${night.sunk}\n${company}`);
    showHeadline(headline);
    showHint(hint);
  },
);
