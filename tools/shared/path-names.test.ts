// The tools as they see Windows when an editor's terminal starts them from a lower-case drive.

import { expect, test, vi } from 'vitest';
import { importsPlugin } from '../compile/imports.ts';
import { shieldPlugin } from '../compile/shield/plugin.ts';
import { engineEntry } from './package-root.ts';
import { pathBelow } from './path-names.ts';

vi.mock('node:path', async original => (await original()).win32);
vi.mock('node:url', async original => ({
  ...(await original()),
  fileURLToPath: () => 'c:\\pinch3d\\lib\\tools\\shared\\package-root.js',
}));

test.each([
  ['c:\\game', 'C:/game/src/main.ts', 'src/main.ts'],
  ['C:/game/', 'c:\\game\\a.ts', 'a.ts'],
  ['c:\\', 'C:/a.ts', 'a.ts'],
  ['c:\\game', 'C:/game2/a.ts', undefined],
  ['c:\\game', 'D:/game/a.ts', undefined],
  ['/game', '/Game/a.ts', undefined],
])('below %s, %s is %s', (folder, path, rest) => expect(pathBelow(folder, path)).toBe(rest));

test('the engine has the one name that Vite gives it', () => expect(engineEntry).toBe('C:\\pinch3d\\engine\\index.ts'));

test.each(['c', 'C'])('on drive %s a release has DEV off, and the engine is not taken for the game', drive => {
  const id = `${drive}:/pinch3d/engine/dev.ts`;
  const { code } = importsPlugin(true).transform.handler('export const DEV: boolean = true;', id);
  expect(code).toBe('export const DEV: boolean = false;');
  const context = { getCombinedSourcemap: () => ({}) };
  const shield = file =>
    shieldPlugin('c:\\game').transform.handler.call(context, 'if (typeof module) window.a.b;', file);
  expect(shield(id)).toBeUndefined();
  expect(`${shield(`${drive}:/game/main.js`).code}`).toContain('export {}');
});
