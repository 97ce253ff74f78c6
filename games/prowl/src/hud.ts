import { clamp, createLabel, createMeter, css, formatTime, type GameState, isTouchScreen } from 'pinch3d';
import { FULL_HEALTH, type Game, isGuarded, LANTERNS, nextLantern } from './game.ts';

const AREA_NAMES = ['Maple Isles', 'The Aqueduct', 'Glowcap Hollow', 'Frost Spire'];

/** Shown at the first lanterns. */
const LESSONS = [
  'Follow the fireflies',
  'Jump again in the air to leap higher',
  'A cub is lost nearby. Jump, jump and dash to reach it',
  'Brambles hurt at any touch. Every fifth firefly heals',
  'Bats cannot be beaten, only bounced on',
];

const HELP = isTouchScreen()
  ? 'Left thumb runs, right thumb looks\nTap to start'
  : 'WASD run, Space jump, F dash\nMouse or Q E look, P pause, M mute\nPad: A jump, X dash, Start pause\nJump to start';

const showHeading = createLabel(css`inset: max(6vmin, 40vh - 40vw) 18vmin auto; font-size: 13vmin;`);
// On a tall screen the message stands above the touch buttons, and on a wide one between the thumbs.
const showMessage = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw);`);
const showScore = createLabel(css`inset: 12vmin 3vmin auto; text-align: left;`);
const showHealth = createMeter(css`
  inset: 3vmin; width: 25vmin; height: 5vmin; color: #f84; mask: radial-gradient(#000 55%, #0000 60%) 0 / 20%;`);

const showFireflies = createMeter(css`
  inset: 9vmin 3vmin; width: 25vmin; height: 1vmin; color: #ff8; border-radius: 1vmin;`);

/** For a whole run, by its length in minutes. */
const rank = (seconds: number): string =>
  ['Comet', 'Swift Fox', 'Night Prowler', 'Lamplighter'][clamp((seconds / 120 - 1) | 0, 0, 3)];

const hint = (game: Game): string => {
  if (game.refuge === nextLantern(game))
    return isGuarded(game)
      ? game.lit < 12
        ? 'Pounce on the beetles'
        : 'Pounce on the Night Bat three times, when it swoops'
      : 'Touch the lantern';
  if (game.lit >= LESSONS.length && game.refuge !== game.checkpoint) return '';

  return LESSONS[game.lit] ?? AREA_NAMES[nextLantern(game)!.area];
};

const screenText = (game: Game, state: GameState, best: number): string[] => {
  const record = best ? `Best time ${formatTime(best)}\n` : '';
  if (state === 'play') return ['', hint(game)];
  if (state === 'end')
    return [
      'The sky is lit',
      `Rank: ${rank(game.age)}\n${game.cubsFound} of 4 cubs and ${game.caught} fireflies in ${formatTime(game.age)}\n${record}${isTouchScreen() ? 'Tap' : 'P or Start'} to prowl again`,
    ];
  if (!game.health) return ['The dark closes in', 'Jump to wake at the last lantern'];
  return [state === 'title' ? 'Prowl' : 'Paused', `Relight the ${LANTERNS} lanterns\n${record}${HELP}`];
};

export const showHud = (game: Game, state: GameState, best: number): void => {
  const [heading, message] = screenText(game, state, best);
  showHeading(heading);
  showMessage(message);
  showScore(`${game.lit} / ${LANTERNS} lanterns\n${game.cubsFound} / 4 cubs\n${formatTime(game.age)}`);
  showHealth(game.health / FULL_HEALTH);
  showFireflies((game.caught % 5) / 5);
};
