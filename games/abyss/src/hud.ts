import { createLabel, createMeter, css, distance, formatTime, type GameState, isTouchScreen } from 'pinch3d';
import { BEACONS, chambers, zoneAt } from './caves.ts';
import { type Game, goalOf, isLost, TUBES } from './game.ts';

const ZONE_NAMES = ['Sunlit Reef', 'Lantern Grotto', 'The Furnace'];

const HELP = isTouchScreen()
  ? 'Left thumb steers, right thumb dives\nTap to begin'
  : 'WASD and mouse steer, Space rise, Shift or Q sink\nClick or F fire, E boost, P pause, M mute\nSpace to begin';

const showHeading = createLabel(css`inset: max(12vmin, 40vh - 40vw) 0 auto; font-size: 11vmin;`);
// On a tall screen the message stands above the touch buttons, and on a wide one between the thumbs.
const showMessage = createLabel(css`inset: auto max(4vmin, 40vw - 40vh) max(4vmin, 40vh - 40vw);`);
const showScore = createLabel(css`inset: 3vmin 18vmin auto; text-align: right;`);
const showGauges = createLabel(css`inset: 3vmin 25vmin auto; line-height: 4vmin; text-align: left;`);
const showAir = createMeter(css`inset: 4vmin 3vmin; width: 20vmin; height: 2vmin; outline: solid #024; color: #8ef;`);
const showHull = createMeter(css`inset: 8vmin 3vmin; width: 20vmin; height: 2vmin; outline: solid #024; color: #fc4;`);
const showTubes = createMeter(
  css`inset: 12vmin 3vmin; width: 20vmin; height: 2vmin; outline: solid #024; color: #f75;`,
);
const showFoe = createLabel(css`inset: 15vmin 3vmin auto; text-align: left; font-weight: bold; color: #f45;`);

/** Shown for a while at the start, and after each beacon. */
const LOG = [
  'Follow the green needle to the beacon',
  'Torpedoes dig through rock. Bubbles are air',
  'Boosting burns air. Pearls mend the hull',
  'Who built temples this far down?',
  'Old mines ahead. One sets off the next',
  'The water is getting hot',
  'The last signal comes from inside a skeleton',
];

const hint = (game: Game, range: number): string => {
  if (game.sinceCrash < 3) return `Fire to dig through rock${isTouchScreen() ? '' : ' (click or F)'}`;
  if (game.found === BEACONS) return 'Surface!';
  if (game.air < 0.25) return 'Air is low! Catch the bubbles';
  if (game.sinceFound < 7) return LOG[game.found];
  if (range < 40 && chambers[game.found].caged) return 'Fire to break the cage';
  return game.eels.some(eel => eel.isHunting) ? 'Something is hunting you' : '';
};

const screenText = (game: Game, state: GameState, best: number, range: number): string[] => {
  const record = best ? `Best time ${formatTime(best)}\n` : '';
  if (state === 'play') return [game.sinceZone < 3 ? ZONE_NAMES[game.deepestZone] : '', hint(game, range)];
  if (state === 'end')
    return [
      'Daylight',
      `${BEACONS} beacons and ${game.pearls} pearls in ${formatTime(game.age)}\n${record}${isTouchScreen() ? 'Tap' : 'P'} to dive again`,
    ];
  if (isLost(game))
    return [
      game.hull > 0 ? 'Out of air' : 'Hull breached',
      `${isTouchScreen() ? 'Tap' : 'Space'} to try again from the last beacon`,
    ];
  return [
    state === 'title' ? 'A B Y S S' : 'Paused',
    `Recover ${BEACONS} beacons, and surface before the air is gone\n${record}${HELP}`,
  ];
};

export const showHud = (game: Game, state: GameState, best: number): void => {
  const { position } = game.sub;
  const range = distance(goalOf(game), position) | 0;
  const [heading, message] = screenText(game, state, best, range);
  showHeading(heading);
  showMessage(message);
  showScore(
    `${game.found} / ${BEACONS} beacons\n${game.pearls} pearls\nSonar ${range} m\n${ZONE_NAMES[zoneAt(position.y)]}`,
  );
  const leviathan = game.eels.find(({ body: [head] }) => head.scale > 2 && distance(head.position, position) < 70);
  showGauges(`Air\nHull\nTubes\n${leviathan ? 'Leviathan' : ''}`);
  showFoe(leviathan ? '|'.repeat(leviathan.health) : '');
  showAir(game.air);
  showHull(game.hull);
  showTubes(game.tubes / TUBES);
};
