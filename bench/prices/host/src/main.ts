// The game that every price is measured in: a farmer picks pumpkins before the crows do.
// It uses as little of the engine as a game can. Any edit here moves every price.
// A feature's snippets go where the comments in angle brackets are.

import {
  add,
  bake,
  createRenderer,
  cube,
  keyboard,
  readInput,
  render,
  scale,
  setScene,
  startLoop,
  TICK,
  vec,
} from 'pinch3d';
import { crow, farm, farmer, pumpkin } from './models.ts';
import { createField, statusText, stepField } from './rules.ts';

const canvas = document.querySelector('canvas')!;
const status = document.querySelector('p')!;
const field = createField();
const hero = { geometry: bake(farmer()), position: vec(0, 0, 6), yaw: 0 };
const land = { geometry: bake(farm()), position: vec(0, 0, 0) };
const cart = { geometry: bake(cube(2, 1, 3).tint(0.6, 0.4, 0.2)), position: vec(9, 0.5, 4) };
const crowGeometry = bake(crow());
const pumpkinGeometry = bake(pumpkin());
/* <once> */
const renderer = createRenderer(canvas, [
  /* <features> */
]);
const devices = [keyboard() /* <devices> */];

startLoop(
  () => {
    const input = readInput(devices);
    const wish = scale(input.move, input.held.ShiftLeft ? 9 : 5);
    hero.position = add(hero.position, wish, TICK);
    if (wish.x || wish.z) hero.yaw = Math.atan2(-wish.x, -wish.z);
    const picked = stepField(field, hero.position, !!input.pressed.Space);
    if (picked) cart.position = add(cart.position, vec(0, 0, -0.1));
    /* <tick> */
    setScene(renderer, /* <camera> */ { position: vec(0, 14, 20), pitch: -0.7 }, [
      hero,
      land,
      cart,
      ...field.crows.map(({ position, yaw }) => ({ geometry: crowGeometry, position, yaw })),
      ...field.pumpkins.map(({ position, ripeness }) => ({ geometry: pumpkinGeometry, position, scale: ripeness })),
      /* <nodes> */
    ]);
  },
  blend => {
    render(renderer, blend);
    status.textContent = statusText(field);
  },
);
