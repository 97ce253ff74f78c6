import {
  createLabel,
  createMeter,
  css,
  findMarkers,
  formatTime,
  type GameState,
  isTouchScreen,
  type Vec,
} from 'pinch3d';
import { NAMES } from './floors.ts';
import { honing } from './knight.ts';
import { CELL, type Game, HEALTH, HONING_GOLD, KEY, KING, KNIGHT } from './state.ts';

const BLADES = [`${HONING_GOLD} gold wakes the blade`, `Bright blade: ${HONING_GOLD * 2} gold for more`, 'Storm blade'];

/** Shown in turn, at the start of the first floor. */
const LESSONS = [
  'Every third strike is a spin',
  'When a foe reddens, dodge through its blow',
  'Pools burn, and spikes bite: the dead too',
  "Strike a wraith's bolt to send it back",
];

const HELP = isTouchScreen()
  ? 'Left thumb runs, right thumb looks\nTap to start'
  : 'WASD run, mouse or Q and E look, P pause, M mute\nClick or Space strike, right click or F dodge\nStrike to start';

const showHeading = createLabel(css`inset: max(17vmin, 40vh - 40vw) 0 auto; font-size: 12vmin; letter-spacing: 0.1em;`);
// On a tall screen the message stands above the touch buttons, and on a wide one between the thumbs.
const showMessage = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw);`);
const showScore = createLabel(css`inset: 9vmin 46vmin auto 3vmin; text-align: left;`);
const showHealth = createMeter(css`
  inset: 3vmin; width: 30vmin; height: 5vmin; color: #e33; mask: radial-gradient(#000 55%, #0000 60%) 0 / 5vmin;`);

const chart = document.createElement('canvas');
const pen = chart.getContext('2d')!;
chart.style.cssText = css`position: fixed; top: 3vmin; right: 18vmin; width: 27vmin; border-radius: 50%; background: #0006; pointer-events: none;`;
document.body.append(chart);

/** The floor that has been seen, around the knight, with the way that the camera faces at the top. */
const showChart = ({ knight, camera, explored, grid, gate, plan, loot, bodies }: Game): void => {
  const mark = ({ x, z }: Vec, color: string, size = 3): void => {
    pen.fillStyle = color;
    pen.fillRect(x - size / 2, z - size / 2, size, size);
  };
  // Setting the size wipes the canvas.
  chart.width = chart.height = 240;
  pen.translate(120, 120);
  pen.scale(3, 3);
  pen.rotate(camera.yaw);
  pen.translate(-knight.position.x, -knight.position.z);
  for (const cell of explored) mark(cell, '#345', CELL * 2.4);
  // The rest shows only where there is floor already.
  pen.globalCompositeOperation = 'source-atop';
  pen.strokeStyle = '#fdb';
  pen.lineCap = 'round';
  for (const { from, to } of grid.walls) {
    pen.moveTo(from.x, from.z);
    pen.lineTo(to.x + 0.1, to.z);
  }
  pen.stroke();
  for (const at of [gate, ...findMarkers(plan, 'X')]) mark(at, '#5cf');
  for (const { kind, position } of loot) if (kind === KEY) mark(position, '#fc3');
  for (const { position, searching, isWarden } of bodies)
    if (searching || isWarden) mark(position, isWarden ? '#fc3' : '#e33', 2);
  mark(knight.position, '#fff', 2);
};

const hint = ({ bodies, hasKey, grid, plan, depth, ticks }: Game): string => {
  const king = bodies.find(body => body.kind === KING && body.searching);
  if (king) return `The Hollow King\n${'|'.repeat(king.health / 2 + 1)}`;
  if (grid === plan) return depth < 2 ? 'Go down through the light' : 'Slay the Hollow King';
  return hasKey ? 'Take the key to the gate' : (!depth && LESSONS[(ticks / 400) | 0]) || 'Take the key from its warden';
};

const screenText = (game: Game, state: GameState, best: number): string[] => {
  const record = best ? `Best time ${formatTime(best)}\n` : '';
  if (state === 'play') return [game.ticks < 120 ? NAMES[game.depth] : '', hint(game)];
  if (state === 'end')
    return [
      'The dead rest',
      `${game.gold} gold in ${formatTime(game.age)}\n${record}${isTouchScreen() ? 'Tap' : 'P or Start'} to play again`,
    ];
  if (!game.knight.health) return ['You have fallen', 'Strike to rise again'];
  return [state === 'title' ? 'Crypt' : 'Paused', `Three floors down, the Hollow King is awake\n${record}${HELP}`];
};

export const showHud = (game: Game, state: GameState, best: number): void => {
  const [heading, message] = screenText(game, state, best);
  showHeading(heading);
  showMessage(message);
  showScore(`${game.gold} gold\n${BLADES[honing(game)]}`);
  showHealth(game.knight.health / HEALTH[KNIGHT]);
  showChart(game);
};
