import { expect, test } from 'vitest';
import { createRandom } from '../../index.ts';
import { rattle } from './rigids.fixture.ts';

// `npm run test:soak` plays twenty rooms for 50,000 ticks each.
const [ROOMS, TICKS] = import.meta.env.MODE === 'soak' ? [20, 50_000] : [1, 4000];

test.each(Array.from({ length: ROOMS }, (_, room) => room + 1))('nothing leaves closed room %i', seed => {
  expect(rattle(createRandom(seed), 6, TICKS)).toBeLessThan(3);
});
