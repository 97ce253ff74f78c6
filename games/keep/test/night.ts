// A game of Keep in Node, and a way for the bot to play it there.

import { bake, type Input, vec, ZERO } from 'pinch3d';
import type { Player } from 'pinch3d/testing';
import { castle } from '../src/castle.ts';
import { furniture } from '../src/furniture.ts';
import { createGame, type Game, stepGame } from '../src/game.ts';
import { land } from '../src/props.ts';
import bot, { type Style } from './bot.ts';

const earth = bake(land());
const stone = bake(castle().merge(furniture()));

export const IDLE: Input = { move: ZERO, lookYaw: 0, lookPitch: 0, held: {}, pressed: {} };

export const createNight = (seed = 1): Game => createGame(earth, stone, seed);

/** What `gamepad` makes of a stick. */
const readStick = (x: number, z: number) => {
  const push = Math.hypot(x, z);
  const gain = push > 0.2 ? (Math.min(push, 1) - 0.2) / 0.8 / push : 0;
  return vec(x * gain, 0, z * gain);
};

/** Lets the bot play, and gives the times at which the queen rose. */
export const playNight = async (game: Game, style: Style): Promise<number[]> => {
  const risings: number[] = [];
  let input = IDLE;
  const player = {
    read: () => game,
    input: ({ axes, buttons }: { axes: number[]; buttons: number[] }) => {
      const look = readStick(axes[2], axes[3]);
      const pressed = { Space: !!buttons[0] };
      input = {
        ...IDLE,
        move: readStick(axes[0], axes[1]),
        lookYaw: -look.x * 0.05,
        lookPitch: -look.z * 0.05,
        pressed,
      };
    },
    step: () => {
      if (game.ending) return;
      stepGame(game, input);
      if (game.events.includes('rise')) risings.push(game.seconds);
    },
  };
  await bot(player as unknown as Player, style);
  return risings;
};
