// Tin Alley. This file joins the game to the screen, the headset and the speaker.
// In a headset the hands throw. On a flat screen a click or a tap does.

import {
  add,
  createBest,
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  emissive,
  headset,
  headsetInput,
  headsetPanel,
  play,
  type RigidImpact,
  readInput,
  render,
  rumble,
  screenRay,
  setScene,
  shaderSky,
  shadows,
  sound,
  speakerAt,
  startLoop,
  struck,
  tone,
  vec,
  ZERO,
} from 'pinch3d';
import { bodiesOf, createGame, stepGame, stepHands, throwAt } from './game.ts';
import { DUSK, fair, mitt, STRIPES, wheel } from './models.ts';

const ENDING_SECONDS = 4;
/** A waltz, in semitones. */
const TUNE = [-12, 4, 7, -5, 4, 7, -12, 9, 7, -5, 12, 7, -10, 5, 11, -5, 5, 11, -10, 14, 11, -5, 7, 5];

const canvas = document.querySelector('canvas')!;
const devices = [headsetInput()];
const vr = headset();
const renderer = createRenderer(
  canvas,
  [vr, { surface: STRIPES }, shadows(6), emissive(), shaderSky(DUSK), headsetPanel(devices)],
  {
    sunDirection: vec(2, 1.5, 4),
    sunColor: vec(1.5, 1.1, 0.7),
    skyColor: vec(0.3, 0.3, 0.5),
    groundColor: vec(0.3, 0.2, 0.2),
    background: ZERO,
  },
);
const camera = { position: vec(0, 1.6, 0.9) };
const bigWheel = { geometry: wheel, position: vec(-17, 10, -28), roll: 0 };
const showStatus = createLabel(css`inset: calc(50% - 37vmin) 0 auto; text-align: center;`);
const best = createBest('tin-alley:best', Math.max);
const speaker = createSpeaker();
const clank = sound(0.2, struck(0.1), tone('triangle', [500]), tone('triangle', [1370]));
const pipe = sound(0.6, struck(0.1), tone('triangle', [500]));
const fanfare = sound(0.6, struck(0.3), tone('triangle', [500, 750, 1000, 1000]));

let game = createGame();
let beat = 0;
let headline = 'Tin Alley';

const playImpact = ({ rigid, point, speed }: RigidImpact): void =>
  play(speakerAt(speaker, camera, point), clank, rigid.radius ? 0.3 : 1 + Math.random() / 2, Math.min(speed / 6, 1));

// The shelves are this far from the camera.
canvas.onpointerdown = event =>
  throwAt(game, add(camera.position, screenRay(camera, canvas, event.clientX, event.clientY), 4.4));

startLoop(
  () => {
    const before = { ...game };
    stepHands(game, readInput(devices), side => rumble(0.05, 1, side));
    stepGame(game, playImpact);
    if (game.score > before.score) rumble(0.05);
    if (game.clears > before.clears) play(speaker, fanfare);
    // It hurries through the last ten seconds.
    const beatsPerSecond = game.seconds < 10 ? 7 : 4;
    if (game.seconds > 0 && Math.ceil(game.seconds * beatsPerSecond) < Math.ceil(before.seconds * beatsPerSecond))
      play(speaker, pipe, 2 ** (TUNE[beat++ % TUNE.length] / 12));
    if (before.seconds > 0 && game.seconds <= 0) {
      headline = `You scored ${game.score}`;
      best(game.score);
      play(speaker, fanfare, 0.5);
    }
    if (game.seconds < -ENDING_SECONDS) game = createGame();

    bigWheel.roll += 0.002;
    // In a headset the camera is the floor under the player. On a flat screen the mitts lie there, out of view.
    setScene(renderer, vr.isOn() ? { position: ZERO } : camera, [
      { geometry: mitt, position: ZERO, follows: 'leftGrip' },
      { geometry: mitt, position: ZERO, follows: 'rightGrip' },
      { geometry: fair, position: ZERO },
      bigWheel,
      ...bodiesOf(game),
    ]);
  },
  blend => {
    render(renderer, blend);
    const hint = vr.isOn() ? 'Grab a ball and throw it' : 'Press a can to throw';
    showStatus(
      game.isRunning && game.seconds > 0
        ? `Time ${Math.ceil(game.seconds)}   Score ${game.score}`
        : `${headline}   Best ${best()}\n${game.seconds > 0 ? hint : 'Time is up!'}`,
    );
  },
);
