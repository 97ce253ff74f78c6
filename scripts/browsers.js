// Makes sure that the browsers which the tests drive are there: through apt where it can, or else by saying what to install.

import { spawnSync } from 'node:child_process';
import { run } from './run.js';

const SOFTWARE_GL = ['xvfb', 'xauth', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'fonts-dejavu-core'];
// Without a sound server, Firefox never starts an audio context.
const SOUND = ['pulseaudio'];
const WEBKIT = ['webkit2gtk-driver'];
const APT_PACKAGE = { chromium: 'chromium', firefox: 'firefox-esr' };

const succeeds = (program, ...args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

const hasPackage = name =>
  spawnSync('dpkg-query', ['--status', name], { encoding: 'utf8' }).stdout?.includes('install ok installed');

const aptInstall = packages => {
  const asRoot = process.getuid?.() === 0;
  if (!packages.length || !(asRoot || succeeds('sudo', '-n', 'true'))) return;
  const apt = args =>
    run(asRoot ? 'env' : 'sudo', [...(asRoot ? [] : ['env']), 'DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args]);
  apt(['update', '-qq']);
  // Ubuntu has no such packages for the browsers; the message below then says where to get them.
  const offered = packages.filter(name => succeeds('apt-cache', 'show', name));
  apt(['install', '-y', '-qq', '--no-install-recommends', ...offered]);
};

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
  if (succeeds('apt-get', '--version')) {
    aptInstall([
      ...names.filter(problemWith).map(name => APT_PACKAGE[name]),
      ...[...SOFTWARE_GL, ...SOUND, ...WEBKIT].filter(name => !hasPackage(name)),
    ]);
  }
  const problems = names.map(problemWith).filter(Boolean);
  if (problems.length) {
    console.error(`The tests need real browsers.\n\n${problems.join('\n\n')}`);
    process.exit(1);
  }
};
