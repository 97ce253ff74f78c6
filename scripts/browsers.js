// Makes sure that the browsers which the tests drive are there: through apt where it can, or else by saying what to install.

import { aptInstall } from './apt.js';

const SOFTWARE_GL = ['xvfb', 'xauth', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'fonts-dejavu-core'];
// Without a sound server, Firefox never starts an audio context.
const SOUND = ['pulseaudio'];
const WEBKIT = ['webkit2gtk-driver'];
const APT_PACKAGE = { chromium: 'chromium', firefox: 'firefox-esr' };

export const ensureBrowsers = async () => {
  const { findBrowser } = await import('../lib/tools/browser/browsers.js');
  const problemWith = name => {
    try {
      findBrowser(name);
    } catch (error) {
      return error.message;
    }
  };
  const names = Object.keys(APT_PACKAGE);
  aptInstall([...names.filter(problemWith).map(name => APT_PACKAGE[name]), ...SOFTWARE_GL, ...SOUND, ...WEBKIT]);
  const problems = names.map(problemWith).filter(Boolean);
  if (problems.length) {
    console.error(`The tests need real browsers.\n\n${problems.join('\n\n')}`);
    process.exit(1);
  }
};
