// What `pinch3d dev` adds to the game's page, ahead of the game's own scripts.

import { showErrors } from './errors.ts';
import { installRecorder } from './recorder.ts';

export const install = (): void => {
  showErrors();
  addEventListener(
    'keydown',
    event => {
      if (event.code !== 'F8') return;
      event.stopImmediatePropagation();
      recorder.toggle();
    },
    true,
  );
  const recorder = installRecorder();
};
