// Topple Isles. This file joins the game to the screen, the controls and the speaker.
// Each tick: read the input, step the rules, describe the scene.

import {
  add,
  clock,
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  distance,
  type GameState,
  highlights,
  isTouchScreen,
  keyboard,
  lenses,
  nextState,
  nodeTints,
  play,
  type Rigid,
  type RigidImpact,
  readInput,
  render,
  type SceneNode,
  setScene,
  shadows,
  sound,
  startLoop,
  struck,
  tone,
  touch,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { CHECKPOINTS } from './course.ts';
import { createGame, hasWon, isOver, scoreOf, stepRules, stepToys } from './game.ts';
import { block, flag, land, marble, PATTERNS, sea } from './models.ts';

const renderer = createRenderer(
  document.querySelector('canvas')!,
  [lenses(), clock(), { surface: PATTERNS }, nodeTints(), shadows(14), highlights()],
  {
    sunDirection: vec(-1.5, 4, 2.5),
    sunColor: vec(1.3, 1.1, 0.8),
    skyColor: vec(0.4, 0.5, 0.7),
    groundColor: vec(0.4, 0.4, 0.5),
    background: ZERO,
  },
);
const devices = [
  keyboard(),
  touch([
    ['Space', 'Flip'],
    ['KeyP', 'Pause'],
  ]),
];
const [steering, button] = isTouchScreen() ? ['Left thumb', 'Flip'] : ['WASD', 'Space'];
const help = `Topple your way to the last flag\n${steering} to roll`;
const showStatus = createLabel(css`inset: 3vmin;`);
const showHeadline = createLabel(css`inset: 16vmin 0 auto; text-align: center; font-size: 12vmin;`);
const showHint = createLabel(css`inset: auto 22vmin 22vmin; text-align: center;`);
const speaker = createSpeaker();
const knock = sound(0.08, struck(0.3), tone('triangle', [500, 250]));
const chime = sound(0.4, struck(0.1), tone('triangle', [500]));
const fanfare = sound(0.6, struck(0.3), tone('triangle', [500, 750, 1000, 1000]));
const plop = sound(0.3, struck(0.3), tone('triangle', [150, 750]));

const WHITE = vec(1, 1, 1);
const RED = vec(1, 0.25, 0.3);
const GOLD = vec(1, 0.8, 0.1);
const colorOf = (hue: number): Vec =>
  vec(0.7 + Math.cos(hue) * 0.4, 0.6 + Math.cos(hue - 2) * 0.3, 0.6 + Math.cos(hue - 4) * 0.4);
/** A body is a pose, so with a geometry it is a node. */
const boxNode = (rigid: Rigid, tint: Vec): SceneNode =>
  Object.assign(rigid, { geometry: block, axisScale: rigid.size, tint });

let game = createGame();
let state: GameState = 'title';

const playImpact = ({ rigid, speed }: RigidImpact): void =>
  play(speaker, knock, rigid.radius ? 0.7 : 2, Math.min(speed / 12, 0.6));

startLoop(
  () => {
    const input = readInput(devices);
    state = nextState(state, input);
    if (state === 'title' && isOver(game)) game = createGame();
    if (state === 'play') {
      const before = { ...game };
      stepRules(game, input);
      if (game.toppled > before.toppled) play(speaker, chime, 1 + (game.toppled % 9) / 4);
      if (game.checkpoint > before.checkpoint) play(speaker, fanfare);
      if (game.marble !== before.marble) play(speaker, plop);
      if (input.pressed.Space) play(speaker, plop, 0.5);
    }
    if (state !== 'pause') stepToys(game, playImpact);
    if (isOver(game)) state = 'end';

    setScene(renderer, game.camera, [
      { geometry: land, position: ZERO },
      { geometry: sea, position: ZERO },
      ...CHECKPOINTS.map((position, index) => ({
        geometry: flag,
        position,
        scale: index < CHECKPOINTS.length - 1 ? 1 : 1.8,
        tint: index > game.checkpoint ? WHITE : GOLD,
      })),
      Object.assign(game.marble, { geometry: marble }),
      boxNode(game.sweeper.rigid, GOLD),
      ...game.flippers.map(({ rigid }) => boxNode(rigid, RED)),
      // A piece flashes as it scores.
      ...game.pieces.map(({ rigid, hue, flash }) => boxNode(rigid, add(colorOf(hue), WHITE, flash))),
    ]);
  },
  blend => {
    render(renderer, blend);
    const isNearFlipper = game.flippers.some(({ rigid }) => distance(rigid.position, game.marble.position) < 5);
    const [headline, hint] = {
      title: ['Topple Isles', help],
      play: ['', isNearFlipper ? `On red, press ${button}` : ''],
      pause: ['Paused', help],
      end: [
        hasWon(game) ? 'You made it!' : 'Out of time',
        `${game.toppled} of ${game.pieces.length} toppled\nTap or press Enter to roll again`,
      ],
    }[state];
    showStatus(`Time ${Math.ceil(game.seconds)}\nScore ${scoreOf(game)}`);
    showHeadline(headline);
    showHint(hint);
  },
);
