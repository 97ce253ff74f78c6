import { createLabel, createMeter, createPrompts, css, formatTime, type Input, watchDevice } from 'pinch3d';
import { FULL_HEALTH, type Game, isFighting, LANTERNS, nextLantern } from './game.ts';

// On a tall screen the prompt stands above the touch buttons, and on a wide one between the thumbs.
const showPrompt = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw);`);
const showTally = createLabel(css`inset: 9vmin 3vmin auto; text-align: left;`);
const showHealth = createMeter(css`
  inset: 3vmin; width: 25vmin; height: 5vmin; color: #f84; mask: radial-gradient(#000 55%, #0000 60%) 0 / 20%;`);
const say = watchDevice();
const prompt = createPrompts();

/** All that the score counts. */
export const tally = (game: Game): string =>
  `${formatTime(game.age)}, cubs ${game.cubsFound} / 4, fireflies ${game.caught}, hits ${game.heartsLost}`;

export const showHud = (game: Game, input: Input): void => {
  const { lit } = game;
  const jump = `${say('Space', 'A', 'Tap Jump')} to jump`;
  showPrompt(
    prompt([
      [`${say('WASD', 'Left stick', 'Left thumb')} to run`, true, input.move.z < 0],
      [jump, true, game.fox.velocity.y > 0],
      ['Pounce on the Night Bat as it swoops', isFighting(game) && lit === LANTERNS - 1, false],
      ['Pounce on the beetles', isFighting(game), lit > 2],
      ['Touch the lantern', game.refuge === nextLantern(game), lit > 0],
      [`${jump} again in the air`, lit > 0, !game.canFlip],
      [
        `${say('Click and move the mouse', 'Right stick', 'Right thumb')} to look`,
        true,
        input.lookYaw !== 0 || lit > 0,
      ],
      [`${say('F', 'X', 'Tap Dash')} to dash`, lit > 1, game.dashing > 0],
      [
        'Jump, jump and dash to the lost cub, or the golden short cut',
        lit > 1 && game.refuge === game.checkpoint,
        lit > 2,
      ],
    ]),
  );
  showTally(`${lit} / ${LANTERNS} lanterns\n${game.cubsFound} / 4 cubs\n${formatTime(game.age)}`);
  showHealth(game.health / FULL_HEALTH);
};
