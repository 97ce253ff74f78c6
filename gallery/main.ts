// Builds the gallery into gallery/dist, as a static site. With `--serve`, it is served from when the starter is built,
// and the rest appear as they are ready.

import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { packageRoot } from '../tools/shared/package-root.ts';
import { indexPage, sourcePage } from './pages.ts';
import { findProjects, type Project } from './projects.ts';

const root = join(packageRoot, 'gallery');
const site = join(root, 'dist');
const projects = findProjects();

/** In a process of its own, so that the server keeps answering. */
const build = async (project: Project): Promise<void> => {
  const command = ['bin/pinch3d.js', 'build', project.path, '--json', '--out', join(site, project.path)];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: packageRoot });
  const { zipBytes, bytesLeft } = JSON.parse(stdout);
  project.zipBytes = zipBytes;
  writeFileSync(join(site, 'index.html'), indexPage(projects));
  console.log(`${project.path}: ${zipBytes.toLocaleString('en')} bytes, ${bytesLeft.toLocaleString('en')} left`);
};

rmSync(site, { recursive: true, force: true });
for (const project of projects) {
  mkdirSync(join(site, project.path), { recursive: true });
  cpSync(join(packageRoot, project.picture), join(site, project.path, 'picture.jpg'));
  writeFileSync(join(site, project.path, 'source.html'), sourcePage(project));
}

const starter = projects.find(({ path }) => path === 'templates/walk')!;
await build(starter);
if (process.argv.includes('--serve')) {
  // Keeps an online game from the competition's relay, so that it plays alone.
  const headers = { 'content-security-policy': "connect-src 'self' data: blob:" };
  const server = await preview({ root, configFile: false, appType: 'mpa', preview: { host: '127.0.0.1', headers } });
  const address = server.resolvedUrls!.local[0];
  console.log(`\nThe starter: ${address}${starter.path}/\nThe gallery: ${address}\nCtrl-C stops the server.\n`);
}
for (const project of projects) if (project !== starter) await build(project);
console.log(`The gallery is complete, in ${site}`);
