// A front end: menus with a saved option, a choice in mid-game, a prompt, two endings and a best time. Tap as fast as you can.

import {
  bake,
  createBest,
  createLabel,
  createMeter,
  createPrompts,
  createRenderer,
  css,
  cube,
  gamepad,
  keyboard,
  menuButton,
  menuOption,
  mix,
  openMenu,
  render,
  rumble,
  setScene,
  startGame,
  TICK,
  touch,
  vec,
  watchDevice,
  ZERO,
} from 'pinch3d';

const SECONDS = 5;
const GOAL = 20;

const renderer = createRenderer(document.querySelector('canvas')!);
const devices = [
  keyboard(),
  gamepad({ 0: 'Space', 9: 'KeyP' }),
  touch([
    ['Space', 'Tap'],
    ['KeyP', 'Pause'],
  ]),
];
const showMessage = createLabel(css`inset: 8vmin 4vmin auto;`);
const showTime = createMeter(css`inset: 4vmin; height: 2vmin; color: #e53;`);
const camera = { position: vec(0, 0, 4) };
const box = { geometry: bake(cube(1, 1, 1).tint(0.9, 0.3, 0.2)), position: ZERO, yaw: 0.5, pitch: 0.5, scale: 1 };
const best = createBest('menu-example:fastest');
const say = watchDevice();
const prompt = createPrompts();

let taps = 0;
let seconds = 0;
let rumbles = true;

const offerBoon = (): HTMLElement =>
  openMenu('Halfway', 'Choose a boon', [
    menuButton('Three taps', () => (taps += 3)),
    menuButton('One second', () => seconds--),
  ]);

startGame({
  devices,
  options: [menuOption('menu-example', 'Rumble', ['on', 'off'], index => (rumbles = index === 0))],
  words: state => {
    const record = best() ? `Best: ${best().toFixed(2)} s` : `${GOAL} taps in ${SECONDS} seconds`;
    if (state === 'won') return ['You won', record, 'Play again'];
    if (state === 'lost') return ['Too slow', `${taps} of ${GOAL} taps`, 'Try again'];
    return state === 'title' ? ['Tapper', record, 'Play'] : ['Paused', '', 'Resume'];
  },
  play: ({ pressed }) => {
    seconds += TICK;
    if (pressed.Space) {
      box.scale = 1.4;
      if (rumbles) rumble(0.05);
      if (++taps === GOAL / 2) offerBoon();
    }
    showMessage(prompt([[say('Press Space', 'Press A', 'Touch Tap'), true, pressed.Space]]) || `${taps} / ${GOAL}`);
    if (taps < GOAL) return seconds > SECONDS ? 'lost' : undefined;
    best(seconds);
    return 'won';
  },
  restart: () => (taps = seconds = 0),
  step: () => {
    box.scale = mix(box.scale, 1, 0.2);
    setScene(renderer, camera, [box]);
  },
  draw: blend => {
    render(renderer, blend);
    showTime(1 - seconds / SECONDS);
  },
});
