import { song, track } from 'pinch3d';
import { bell, drone, drum, koto, paw, wind } from './sounds.ts';

/** One layer joins for every four lanterns. A fight brings in all of them, and war drums. */
export const FIGHT_LAYER = 5;

/** Six sections of half a minute. */
export const tune = song(
  0.24,
  track(
    koto,
    `A4 . E5 . D5 C5 A4 .   . . G4 A4 C5 . D5 .   E5 . G5 . E5 D5 C5 .   D5 . . . . . G4 .
     A4 . E5 . G5 A5 E5 .   . . D5 C5 A4 . C5 .   G4 . C5 . D5 E5 D5 .   A4 . . . . . . .
     C5 D5 E5 . A5 . G5 E5   A5 . C6 . A5 G5 E5 .   G5 . E5 . C5 D5 E5 G5   D5 . . . B4 . G4 .
     A4 C5 E5 . D5 . C5 A4   C5 . . . A4 . G4 A4   E4 . G4 . C5 . E5 .   D5 . B4 . G4 . . .`,
    '0 . 5 -2 . 0',
  ),
  track(koto, 'A2 E3 . A3 . E3 . .   F2 C3 . A3 . C3 . .   C3 G3 . C4 . G3 . .   G2 D3 . G3 . D3 . .', '0 0 5 -2 0 0'),
  track(
    drone,
    'A3+C4+E4 . . . . . . .   A3+C4+F4 . . . . . . .   G3+C4+E4 . . . . . . .   G3+B3+D4 . . . . . . .',
    '0 0 5 -2 0 0',
  ),
  track(bell, 'E5 . . B4 C5 . E5 .   A5 . G5 . F5 . . .   E5 . . G4 C5 . E5 .   G5 . D5 . B4 . . .', '. 0 . . 0 0'),
  track(wind, 'x . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .'),
  track(paw, 'x . . x . . x .', '0', 1),
  track(koto, '. A3 E4 A4', '0 0 5 -2 0 0', 2),
  track(drum, 'x . . . . . x .', '0', 3),
  track(drum, '. . x x . x . x', '0', FIGHT_LAYER),
);
