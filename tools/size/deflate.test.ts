import { constants, deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { deflateCosts } from './deflate.ts';
import { sum } from './types.ts';

let seed = 1;
const noise = Buffer.from(Array.from({ length: 3000 }, () => 97 + ((seed = (seed * 48271) % 2147483647) % 16)));
const content = Buffer.concat([noise, noise]);

test.each([
  ['dynamic', {}, 4, 5.5],
  ['fixed', { strategy: constants.Z_FIXED }, 5, 8],
])('in %s blocks, a repeat is nearly free and every bit but the tables is placed', (_, options, least, most) => {
  const stream = deflateRawSync(content, options);
  const costs = deflateCosts(stream, content.length);
  expect(sum(costs.subarray(0, 3000)) / 3000).toBeGreaterThan(least);
  expect(sum(costs.subarray(0, 3000)) / 3000).toBeLessThan(most);
  expect(sum(costs.subarray(3000)) / 3000).toBeLessThan(0.2);
  expect(costs.every(cost => cost > 0)).toBe(true);
  expect(stream.length - sum(costs) / 8).toBeGreaterThan(0);
  expect(stream.length - sum(costs) / 8).toBeLessThan(50);
});

test('a stored byte costs eight bits', () => {
  expect(new Set(deflateCosts(deflateRawSync(content, { level: 0 }), content.length))).toEqual(new Set([8]));
});
