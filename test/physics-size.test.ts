// @module-tag packer

import { expect, test } from 'vitest';
import { buildHost } from '../bench/physics/bytes.ts';

test('collision adds at most 1,600 packed bytes to a game, and 1,900 with platforms, masks and jumping', async () => {
  const none = await buildHost('none');
  const core = await buildHost('core');
  const full = await buildHost('full');
  expect(core.zipBytes - none.zipBytes).toBeLessThanOrEqual(1600);
  expect(full.zipBytes - none.zipBytes).toBeLessThanOrEqual(1900);
  // Each part is really there, and only where it is used.
  expect(core.zipBytes - none.zipBytes).toBeGreaterThan(800);
  expect(full.zipBytes - core.zipBytes).toBeGreaterThan(150);
});
