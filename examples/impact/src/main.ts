// Each landing freezes the game for a moment and shakes the view. Pillars fade while they hide the ball.

import {
  bake,
  ball,
  cameraShake,
  clearView,
  createHitStop,
  createRenderer,
  cube,
  fog,
  keyboard,
  readInput,
  render,
  rotateY,
  setScene,
  shadows,
  startLoop,
  TAU,
  TICK,
  times,
  vec,
} from 'pinch3d';

const shake = cameraShake();
const hitStop = createHitStop();
const view = clearView(0.8);
const renderer = createRenderer(document.querySelector('canvas')!, [shadows(14), fog(45), view, shake]);
const devices = [keyboard()];

const camera = { position: vec(0, 0, 0), yaw: -0.2, pitch: -0.25 };
const ground = { geometry: bake(cube(300, 1, 300).tint(0.85, 0.7, 0.5)), position: vec(0, -0.5, 0) };
const hero = { geometry: bake(ball(0.8, 0.8, 0.8, 8).move(0, 0.8, 0).tint(1, 0.3, 0.2)), position: vec(0, 1, 0) };
const pillar = bake(
  cube(1, 6, 1, 3, 1, 3)
    .cylindrify(0.9)
    .merge(cube(2, 0.6, 2).move(0, -2.7, 0))
    .tint(0.4, 0.6, 0.7),
);
const pillars = times(8, index => ({
  geometry: pillar,
  position: rotateY(vec(0, 3, 4.5), (index * TAU) / 8),
  yaw: (index * TAU) / 8,
}));
let rise = 0;

startLoop(
  () => {
    const input = readInput(devices);
    if (hitStop.passes(input)) {
      // Space slams the ball down, even when pressed during a stop.
      rise = input.pressed.Space ? -20 : rise - 9 * TICK;
      hero.position.y = Math.max(hero.position.y + rise * TICK, 0);
      if (!hero.position.y) {
        shake.strength = rise * -0.003;
        hitStop.ticks = 5;
        rise = 5;
      }
      camera.yaw += 0.004;
    }
    camera.position = rotateY(vec(0, 3.8, 10), camera.yaw);
    view.subject = hero.position;
    setScene(renderer, camera, [ground, hero, ...pillars]);
  },
  blend => render(renderer, blend),
);
