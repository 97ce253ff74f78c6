// A picture that was recorded while its example was broken would let the broken example pass.

import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { MOST_SQUARES_CHANGED, recordedPicture, squaresChanged } from './pictures.ts';

const examples = readdirSync('test/snapshots/pictures').map(file => basename(file, '.png'));
const pictures = await Promise.all(examples.map(recordedPicture));

test.each(examples)('the recorded picture of %s is more than a backdrop, and is like no other', example => {
  expect(readdirSync('examples')).toContain(example);
  const picture = pictures[examples.indexOf(example)];
  const backdrop = { ...picture, at: (_x, y) => picture.at(0, y) };
  for (const other of [backdrop, ...pictures.filter(each => each !== picture)])
    expect(squaresChanged(picture, other)).toBeGreaterThan(MOST_SQUARES_CHANGED * 2);
});
