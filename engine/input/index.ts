export { gamepad, rumble } from './gamepad.ts';
export { type Buttons, type Device, type Input, readInput } from './input.ts';
export { autoPause, keyboard, keyLook } from './keyboard.ts';
export { mouseButtons, mouseLook } from './mouse.ts';
export { createPrompts, type Prompt, watchDevice } from './prompts.ts';
export { isTouchScreen, touch } from './touch.ts';
