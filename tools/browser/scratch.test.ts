import { rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../test/support/project.ts';
import { makeScratch } from './scratch.ts';

afterEach(() => vi.unstubAllEnvs());

test.runIf(process.platform === 'linux').each([
  ['chromium', 'chromium'],
  ['chromium-browser', 'chromium'],
  ['firefox', 'firefox'],
  ['firefox-esr', undefined],
])('the scratch folder for %s is in the snap %s', (program, snap) => {
  const home = temporaryFolder({
    'bin/snap': 'a program',
    'bin/chromium-browser': '#!/bin/sh\nexec /snap/bin/chromium "$@"\n',
    'bin/firefox': '#!/bin/sh\nif ! [ -x /snap/bin/firefox ]; then exit 1; fi\nexec /snap/bin/firefox "$@"\n',
    'bin/firefox-esr': '#!/bin/sh\nexec /usr/lib/firefox-esr/firefox-esr "$@"\n',
  });
  symlinkSync('snap', join(home, 'bin/chromium'));
  vi.stubEnv('HOME', home);
  const scratch = makeScratch(join(home, 'bin', program), 'pinch3d-');
  rmSync(scratch, { recursive: true });
  expect(dirname(scratch)).toBe(snap ? join(home, 'snap', snap, 'common') : tmpdir());
});
