// Every template and game, won by touch alone, upright and sideways. The caves are endless, so there the air runs out.

import { launchBrowser } from 'pinch3d/testing';
import { afterAll, beforeAll, test } from 'vitest';
import { SCREENS } from './phone.ts';
import { PLANS } from './plans.ts';
import { playByTouch } from './play.ts';

let browser = null;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

test.concurrent.for(
  Object.keys(PLANS).flatMap(project => Object.keys(SCREENS).map(orientation => [project, orientation])),
)('%s, %s', ([project, orientation], context) =>
  playByTouch(context, project, browser, orientation, PLANS[project].win ? 'win' : 'end'),
);
