// Sunset Loop. This file joins the game to the screen, the controls and the speaker.
// Each tick: read the input, step the rules, describe the scene.

import {
  bake,
  bandedLight,
  createEngineNote,
  createLabel,
  createMeter,
  createRenderer,
  createSpeaker,
  css,
  emissive,
  fog,
  formatTime,
  type GameState,
  gamepad,
  isTouchScreen,
  keyboard,
  loopSong,
  nextState,
  outlines,
  play,
  poseAlong,
  readInput,
  render,
  setScene,
  shaderSky,
  shadows,
  song,
  sound,
  startLoop,
  times,
  tone,
  touch,
  track,
  vec,
  ZERO,
} from 'pinch3d';
import { createGame, hasFinished, isOver, LAPS, LEAST_CHARGE, RACERS, stepGame } from './game.ts';
import { flames, hoop, islands, MARKINGS, pad, racer, SUNSET } from './models.ts';
import { circuit, pads, road, takeOff } from './track.ts';

const renderer = createRenderer(
  document.querySelector('canvas')!,
  [{ surface: MARKINGS }, shadows(50), bandedLight(), emissive(), outlines(1.5, 0.95), shaderSky(SUNSET), fog(700)],
  {
    sunDirection: vec(-3, 4, 1),
    sunColor: vec(1.5, 1.1, 0.7),
    skyColor: vec(0.5, 0.45, 0.8),
    groundColor: vec(0.5, 0.4, 0.6),
    background: vec(1, 0.7, 0.55),
  },
);
const devices = [
  keyboard(),
  gamepad({ 0: 'Space', 9: 'KeyP' }),
  touch([
    ['Space', 'Drift'],
    ['KeyP', 'Pause'],
  ]),
];
const help = `${isTouchScreen() ? 'Left thumb steers\nHold Drift' : 'A and D steer\nHold Space'} in bends, let go to boost`;
const showStatus = createLabel(css`inset: 3vmin;`);
const showHeadline = createLabel(css`inset: 18vmin 0 auto; text-align: center; font-size: 12vmin;`);
const showHint = createLabel(css`inset: 36vmin 5vmin auto; text-align: center;`);
const showCharge = createMeter(css`inset: auto 35% 4vmin; height: 2vmin; color: #fd4;`);
const speaker = createSpeaker();
const playEngine = createEngineNote(speaker);
const beep = sound(0.3, [0.1, 0.1], tone('square', [440]));
const zoom = sound(0.6, [0.15, 0.1], tone('sawtooth', [100, 900]));
const pluck = sound(0.12, [0.05], tone('sawtooth', [440]));
const tune = song(0.11, track(pluck, 'A2 A2 A3 A2 E4 A2 A3 C4 F2 F2 F3 F2 C4 F2 G3 B3'));
const playTune = loopSong(speaker, tune);

const scenery = [
  { geometry: road, position: ZERO },
  { geometry: bake(islands()), position: ZERO },
  ...pads.map(pose => ({ ...pose, geometry: bake(pad()) })),
  ...[0, 420, 450, 480, 510, takeOff, 1080, 1110, 1140, 1170].map(metres => ({
    ...poseAlong(circuit, metres),
    geometry: bake(hoop()),
  })),
];
const jets = times(RACERS, () => ({ geometry: bake(flames()), position: vec(0, 0.7, 1.6), axisScale: vec(1, 1, 1) }));
const hulls = times(RACERS, index => ({
  geometry: bake(racer(index * 1.05)),
  position: ZERO,
  roll: 0,
  children: [jets[index]],
}));
let game = createGame();
let state: GameState = 'title';

const lapOf = (): number => Math.min(((game.car.progress / circuit.length) | 0) + 1, LAPS);

startLoop(
  () => {
    const input = readInput(devices);
    state = nextState(state, input);
    if (state === 'title' && isOver(game)) game = createGame();
    const { car, cars, camera, seconds } = game;
    const { boost, charge } = car;
    const lap = lapOf();
    if (state === 'play') {
      stepGame(game, input);
      if (seconds > 0) playTune();
      if (seconds <= 0 && Math.ceil(game.seconds) > Math.ceil(seconds)) play(speaker, beep, game.seconds < 0 ? 1 : 2);
      if (lapOf() > lap || isOver(game)) play(speaker, beep, 2);
      if (car.charge > LEAST_CHARGE && charge <= LEAST_CHARGE) play(speaker, beep, 3, 0.4);
      if (car.boost > boost + 0.1) play(speaker, zoom);
      if (car.knock > 3) play(speaker, beep, 0.15, 2);
    }
    if (isOver(game)) state = 'end';

    playEngine(car.speed / 70, state === 'play' ? 1 : 0);
    const racers = cars.map((car, index) => {
      hulls[index].roll = car.steering * -0.3;
      jets[index].axisScale = vec(1, 1, (car.boost ? 3 : 0.7) + Math.sin(seconds * 70) * 0.2);
      // A car is a pose, so with children it is a node.
      return Object.assign(car, { children: [hulls[index]] });
    });
    setScene(renderer, camera, [...racers, ...scenery]);
  },
  blend => {
    render(renderer, blend);
    const { seconds, place, car } = game;
    const rank = place + (['st', 'nd', 'rd'][place - 1] ?? 'th');
    const [headline, hint] = {
      title: ['Sunset Loop', help],
      play: [seconds < 0 ? `${Math.ceil(-seconds)}` : seconds < 1 ? 'Go!' : '', ''],
      pause: ['Paused', help],
      end: [
        hasFinished(game) ? (place > 1 ? `${rank} place` : 'You win!') : 'Left behind',
        'Tap or press Enter to race again',
      ],
    }[state];
    showStatus(`${rank} of ${RACERS}\nLap ${lapOf()}/${LAPS}  ${formatTime(Math.max(seconds, 0))}`);
    showHeadline(headline);
    showHint(hint);
    showCharge(car.charge);
  },
);
