// @module-tag browser
// Every template and game, played by touch alone to its quickest ending. `npm run test:phones` wins them, both ways up.

import { readdirSync } from 'node:fs';
import { launchBrowser } from 'pinch3d/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PLANS } from './phones/plans.ts';
import { playByTouch } from './phones/play.ts';

let browser = null;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

test('every template and game has a plan', () => {
  const projects = ['templates', 'games'].flatMap(folder => readdirSync(folder).map(name => `${folder}/${name}`));
  expect(Object.keys(PLANS).sort()).toEqual(projects.sort());
});

// Much of a run is spent waiting for the browser's next frame, so several go at once.
test.concurrent.for(Object.keys(PLANS).map((project, index) => [project, index % 2 ? 'sideways' : 'upright']))(
  '%s starts, pauses, ends and starts again, %s',
  ([project, orientation], context) => playByTouch(context, project, browser, orientation, 'end'),
);
