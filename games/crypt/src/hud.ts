// What is written over the picture during play.

import { createLabel, createMeter, createPrompts, css, type Input, length, watchDevice } from 'pinch3d';
import { boonPrice } from './boons.ts';
import { FLOORS } from './floors.ts';
import { KNIGHT } from './kinds.ts';
import type { Game } from './state.ts';

const showHeading = createLabel(css`inset: 25vh 0 auto; font-size: 12vmin;`);
// On a tall screen the prompt stands above the touch buttons, and on a wide one between the thumbs.
const showPrompt = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw);`);
const showGold = createLabel(css`inset: 9vmin auto auto 3vmin;`);
// On a tall screen the task and its bar stand below the health.
const showTask = createLabel(css`inset: 11vh 25% auto;`);
const showQuarry = createMeter(css`inset: 7vh 35%; height: 3vmin; color: #a4f; outline: 1px solid #fdb;`);
const showHealth = createMeter(css`
  inset: 3vmin; width: 30vmin; height: 5vmin; color: #e33; mask: radial-gradient(#000 55%, #0000 60%) 0 / 5vmin;`);
const say = watchDevice();
const prompt = createPrompts();

export const teach = ({ knight, bodies, blazing }: Game, input: Input): void => {
  const isHunted = bodies.some(body => body.searching > 0);
  const lesson = prompt([
    [`${say('WASD', 'Left stick', 'Left thumb')} to follow the wisp`, true, length(input.move) > 0],
    [`${say('Click or Space', 'A', 'Tap')} to strike`, isHunted, knight.attacking > 0],
    [`${say('Right click or F', 'B', 'Tap')} to dodge just as a blow falls`, isHunted, blazing > 0],
    [`${say('Mouse or Q and E', 'Right stick', 'Right thumb')} to look`, true, input.lookYaw !== 0],
  ]);
  showPrompt(blazing > 0 ? 'Timed dodge! Strike twice as hard' : lesson);
};

export const showHud = (game: Game): void => {
  const { quest, quarries, ticks, knight } = game;
  const floor = FLOORS[quest.depth];
  const quarryLeft = quarries.reduce((sum, body) => sum + body.health / body.kind.health, 0) / quarries.length;
  showHeading(ticks < 120 ? floor.name : '');
  showGold(`${quest.gold} / ${boonPrice(game)} gold`);
  showTask(quarryLeft > 0 ? floor.task : 'Go down');
  showQuarry(quarryLeft);
  showHealth(knight.health / KNIGHT.health);
};
