import { expect, test } from 'vitest';
import { createPrompts } from './prompts.ts';

test('the first prompt that is needed shows until it is used, and one used early never shows', () => {
  const prompt = createPrompts();
  const tick = (needed: string, used = '') =>
    prompt(['run', 'jump', 'dash'].map(name => [name, needed.includes(name), used.includes(name)]));
  expect(tick('')).toBe('');
  expect(tick('run jump', 'dash')).toBe('run');
  expect(tick('run jump', 'run')).toBe('jump');
  expect(tick('run dash')).toBe('');
  expect(tick('run jump')).toBe('jump');
});
