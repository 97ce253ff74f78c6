// Title, pause and ending, a HUD, a saved best score, and three kinds of controls. Tap as fast as you can.

import {
  bake,
  createLabel,
  createMeter,
  createRenderer,
  css,
  cube,
  type GameState,
  gamepad,
  keyboard,
  load,
  mix,
  nextState,
  readInput,
  render,
  rumble,
  save,
  setScene,
  startLoop,
  TICK,
  touch,
  vec,
  ZERO,
} from 'pinch3d';

const SECONDS = 5;
const BEST = 'menu-example:best';

const renderer = createRenderer(document.querySelector('canvas')!);
const devices = [
  keyboard(),
  gamepad({ 0: 'Space', 9: 'KeyP' }),
  touch([
    ['Space', 'Tap'],
    ['KeyP', 'P'],
  ]),
];
const showMessage = createLabel(css`inset: 8vmin 4vmin auto;`);
const showTime = createMeter(css`inset: 4vmin; height: 2vmin; color: #e53;`);
const camera = { position: vec(0, 0, 4) };
const box = { geometry: bake(cube(1, 1, 1).tint(0.9, 0.3, 0.2)), position: ZERO, yaw: 0.5, pitch: 0.5, scale: 1 };

let state: GameState = 'title';
let taps = 0;
let secondsLeft = SECONDS;
let best = load(BEST, 0);

startLoop(
  () => {
    const input = readInput(devices);
    state = nextState(state, input);
    if (state === 'title') [taps, secondsLeft] = [0, SECONDS];
    if (state === 'play') {
      secondsLeft -= TICK;
      if (input.pressed.Space) {
        taps++;
        box.scale = 1.4;
        rumble(0.05);
      }
      if (secondsLeft < 0) {
        state = 'end';
        best = Math.max(best, taps);
        save(BEST, best);
      }
    }
    box.scale = mix(box.scale, 1, 0.2);
    setScene(renderer, camera, [box]);
  },
  blend => {
    render(renderer, blend);
    showTime(secondsLeft / SECONDS);
    const messages = {
      title: 'Tap Space to start',
      play: `${taps}`,
      pause: 'Paused',
      end: `${taps} taps. P for another go`,
    };
    showMessage(`${messages[state]}\nBest: ${best}`);
  },
);
