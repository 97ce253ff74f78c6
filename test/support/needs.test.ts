import { launchBrowser, openGame } from 'pinch3d/testing';
import { expect, test } from 'vitest';
import { findBrowser } from '../../tools/browser/browsers.ts';
import { modelPage } from '../../tools/pack/model-page.ts';
import { FULL_MODELS } from '../../tools/pack/presets.ts';
import { kindOf } from './needs.ts';

// Spelled in two parts, or Vitest would take it for this file's own tag.
const tag = need => ['// @module-tag', need].join(' ');

test('a file with no tag can start no browser and no model, and is told which line to add', async () => {
  const build = { files: new Map([['index.html', Buffer.from('')]]) };
  expect(() => launchBrowser('chromium')).toThrow(tag('browser'));
  await expect(openGame(build, { browser: 'webkit' })).rejects.toThrow(tag('browser'));
  expect(() => findBrowser('firefox')).toThrow(tag('browser'));
  await expect(modelPage('text', FULL_MODELS[0])).rejects.toThrow(tag('packer'));
});

test('the tags choose the kind', () => {
  expect([tag('packer'), `${tag('packer')}\n${tag('browser')}`, '// No browser.'].map(kindOf)).toEqual([
    'packer',
    'browser',
    'quick',
  ]);
});
