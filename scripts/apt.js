// Installs Debian packages. It calls apt only for one that is missing, and that apt has not been found to lack.

import { spawnSync } from 'node:child_process';
import { readNote, writeNote } from './notes.js';
import { run } from './run.js';

const NOT_OFFERED = 'not-offered-by-apt.txt';

const succeeds = (program, ...args) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

const hasPackage = name =>
  spawnSync('dpkg-query', ['--status', name], { encoding: 'utf8' }).stdout?.includes('install ok installed');

/** Does nothing on a system without apt, or without the right to use it. */
export const aptInstall = packages => {
  const notOffered = readNote(NOT_OFFERED).split('\n').filter(Boolean);
  const missing = packages.filter(name => !notOffered.includes(name) && !hasPackage(name));
  if (!missing.length || !succeeds('apt-get', '--version')) return;
  const asRoot = process.getuid?.() === 0;
  if (!asRoot && !succeeds('sudo', '-n', 'true')) return;
  const [program, ...apt] = [...(asRoot ? [] : ['sudo']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];

  const update = spawnSync(program, [...apt, 'update', '-qq', '-o', 'APT::Update::Error-Mode=any'], {
    stdio: 'inherit',
  });
  // Ubuntu, for one, has no such packages for the browsers.
  const offered = missing.filter(name => succeeds('apt-cache', 'show', name));
  // Lists that could not be fetched say nothing about what is offered.
  if (update.status === 0) {
    writeNote(NOT_OFFERED, [...notOffered, ...missing.filter(name => !offered.includes(name))].join('\n'));
  }
  if (offered.length) run(program, [...apt, 'install', '-y', '-qq', '--no-install-recommends', ...offered]);
};
