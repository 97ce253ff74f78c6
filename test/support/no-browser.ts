// Fails a test that starts a browser in a file that does not say so.

import { vi } from 'vitest';
import { refuse } from './needs.ts';

vi.mock('../../tools/browser/browsers.ts', async original => ({
  ...(await original()),
  launchBrowser: refuse('browser'),
}));
// WebKit is not started through `launchBrowser`, but it needs a display.
vi.mock('../../tools/browser/display.ts', () => ({ startDisplay: refuse('browser') }));

// The mocks do not reach a command that a test runs. It finds no browser at this path, and prints the path.
process.env.PINCH3D_CHROMIUM = process.env.PINCH3D_FIREFOX = 'nothing, as the test lacks "// @module-tag browser"';
