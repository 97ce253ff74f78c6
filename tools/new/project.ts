// Makes a project from a template. It writes only into a folder that is new or empty, and leaves nothing behind if it fails.

import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../shared/errors.ts';
import { packageRoot } from '../shared/package-root.ts';
import { checkProjectPath } from '../shared/paths.ts';
import { isLeftOut, manifest, writeTarball } from './tarball.ts';

const templatesFolder = join(packageRoot, 'templates');

const packageName = (folder: string): string =>
  basename(folder)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '')
    .replace(/^(pinch3d)?$/, 'my-game');

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Without its category, a template that uses the relay would fail its own check. */
const CHECKS: Record<string, string> = { online: 'pinch3d check --category online' };

const projectFiles = (name: string, tarball: string, check = 'pinch3d check'): Record<string, string> => ({
  'package.json': json({
    name,
    private: true,
    type: 'module',
    engines: manifest.engines,
    scripts: { dev: 'pinch3d dev', build: 'pinch3d build', size: 'pinch3d size', check },
    devDependencies: { pinch3d: `file:${tarball}` },
  }),
  'tsconfig.json': json({
    compilerOptions: {
      target: 'es2023',
      lib: ['es2023', 'dom'],
      module: 'esnext',
      moduleResolution: 'bundler',
      types: ['pinch3d/client'],
      strict: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      noEmit: true,
    },
    include: ['src'],
  }),
  'README.md': `# ${name}

Run \`npm install\` once. Then \`npm run dev\` plays the game while you edit \`src\`, \`npm run build\` makes
\`dist/game.zip\`, \`npm run size\` shows what to cut, and \`npm run check\` proves the zip.

The manual is installed with pinch3d: start with the [tutorial](node_modules/pinch3d/docs/tutorial.md), and keep the
[cheatsheet](node_modules/pinch3d/docs/cheatsheet.md) open.
`,
  '.gitignore': 'node_modules/\ndist/\n.pinch3d/\n',
});

/** Otherwise every game made from a template would meet every other in one room. */
const nameRoom = (main: string, name: string): void =>
  writeFileSync(main, readFileSync(main, 'utf8').replace(/(?<=joinRoom\(')[^']+/, name));

const refuseIfTaken = (folder: string): void => {
  if (!lstatSync(folder, { throwIfNoEntry: false })) return;
  if (!existsSync(folder)) throw new UserError(`${folder} is a link that leads nowhere. Name a new or empty folder.`);
  if (!statSync(folder).isDirectory()) throw new UserError(`${folder} is a file. Name a new or empty folder.`);
  const [first] = readdirSync(folder);
  if (first) throw new UserError(`${folder} is not empty: it holds ${first}. Name a new or empty folder.`);
};

export const createProject = async (target: string, template: string): Promise<void> => {
  const folder = resolve(target);
  const templates = readdirSync(templatesFolder);
  if (!templates.includes(template)) {
    throw new UserError(`There is no template called "${template}". Choose from: ${templates.join(', ')}.`);
  }
  checkProjectPath(folder);
  refuseIfTaken(folder);
  const firstCreated = mkdirSync(folder, { recursive: true });
  try {
    const source = join(templatesFolder, template);
    const tarball = `vendor/pinch3d-${manifest.version}.tgz`;
    // By its own name alone: on Windows the filter may be given paths that begin with \\?\, which match no other.
    cpSync(source, folder, { recursive: true, filter: path => !isLeftOut(basename(path)) });
    for (const [name, text] of Object.entries(projectFiles(packageName(folder), tarball, CHECKS[template])))
      writeFileSync(join(folder, name), text);
    nameRoom(join(folder, 'src', 'main.ts'), packageName(folder));
    mkdirSync(join(folder, 'vendor'));
    await writeTarball(join(folder, tarball));
  } catch (error) {
    const made = firstCreated ? [firstCreated] : readdirSync(folder).map(name => join(folder, name));
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
};
