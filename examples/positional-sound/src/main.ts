// Drive among 200 sounding posts. The nearest six are heard, each from where it stands.

import {
  add,
  bake,
  createEngineNote,
  createRandom,
  createRenderer,
  createSoundscape,
  createSpeaker,
  cube,
  cue,
  keyboard,
  loopSound,
  mix,
  readInput,
  render,
  rotateY,
  type Speaker,
  setScene,
  sound,
  startLoop,
  TICK,
  times,
  touch,
  vec,
} from 'pinch3d';
import { blip, ping } from './sounds.ts';

const TOP_SPEED = 12;
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

const renderer = createRenderer(document.querySelector('canvas')!);
const devices = [keyboard(), touch([])];
const speaker = createSpeaker();
const listen = createSoundscape(speaker, 25);
const engineNote = createEngineNote(speaker);
const random = createRandom(1);

const ground = { geometry: bake(cube(400, 1, 400).tint(0.2, 0.4, 0.15)), position: vec(0, -0.5, 0) };

// Each post is both a scene node and an emitter. Taller ones sound lower.
const posts = times(200, index => {
  const pitch = SCALE[index % SCALE.length];
  const note = sound(ping.seconds, [1, 1], cue(index % 7 ? ping : blip, 0, pitch));
  return {
    geometry: bake(cube(0.6, 6 / pitch, 0.6).tint(1, pitch - 0.8, 0.1)),
    position: vec(random(-70, 70), 0, random(-70, 70)),
    start: (voice: Speaker) => loopSound(voice, note, 0, 1),
  };
});

const camera = { position: vec(0, 1.5, 0), yaw: 0 };
let speed = 0;

startLoop(
  () => {
    const { move } = readInput(devices);
    speed = mix(speed, -move.z, 0.03);
    camera.yaw -= move.x * 2 * TICK;
    camera.position = add(camera.position, rotateY(vec(0, 0, -1), camera.yaw), speed * TOP_SPEED * TICK);
    engineNote(speed, 0.4);
    listen(camera, posts);
    setScene(renderer, camera, [ground, ...posts]);
  },
  blend => render(renderer, blend),
);
