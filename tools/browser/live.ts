// Input that goes through the browser itself, so the page sees trusted events.

import type { KeyInput, MouseButton, Page } from 'puppeteer-core';
import { UserError } from '../shared/errors.ts';
import type { Input } from './protocol.ts';

const BUTTONS: MouseButton[] = ['left', 'middle', 'right', 'back', 'forward'];

// Puppeteer knows the space bar in Firefox only by its character.
const keyName = (code: string): KeyInput => (code === 'Space' ? ' ' : (code as KeyInput));

export const giveRealInput = ({ keyboard, mouse }: Page, input: Input): Promise<void> => {
  switch (input.type) {
    case 'keydown':
      return keyboard.down(keyName(input.code));
    case 'keyup':
      return keyboard.up(keyName(input.code));
    case 'mousemove':
      return mouse.move(input.x, input.y);
    case 'mousedown':
      return mouse.down({ button: BUTTONS[input.button] });
    case 'mouseup':
      return mouse.up({ button: BUTTONS[input.button] });
    case 'wheel':
      return mouse.wheel({ deltaX: input.x, deltaY: input.y });
    default:
      throw new UserError(`A live game takes keys and the mouse, but not "${input.type}". Open it without \`live\`.`);
  }
};
