// A price is the host's zip with a feature, less its zip without. Both are compiled as any game is, and packed with the
// model that a full-size game gets: a host this small would otherwise switch models between the two.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as engine from '../../engine/index.ts';
import { compileProject } from '../../tools/compile/project.ts';
import { modelPage } from '../../tools/pack/model-page.ts';
import { plainPage } from '../../tools/pack/plain-page.ts';
import { FULL_MODELS } from '../../tools/pack/presets.ts';
import { writeZip } from '../../tools/pack/zip.ts';
import { FEATURES, type Priced } from './features/index.ts';

export const HOST = fileURLToPath(new URL('host', import.meta.url));

/** The feature, after all that it stands on. */
const chainOf = (name?: string): Priced[] => (name ? [...chainOf(FEATURES[name].on), FEATURES[name]] : []);

/** The host's main file with a feature in it, or with none. */
export const mainWith = (name?: string): string => {
  const host = readFileSync(join(HOST, 'src/main.ts'), 'utf8');
  const pieces = (slot: keyof Priced): string[] => chainOf(name).flatMap(feature => feature[slot] ?? []);
  const filled = host
    .replace(/\/\* <(once|tick)> \*\//g, (_, slot) => pieces(slot).join('\n'))
    .replace(/\/\* <(features|nodes)> \*\//g, (_, slot) => pieces(slot).join())
    .replace('/* <devices> */', () => ['', ...pieces('devices')].join())
    .replace(/\/\* <camera> \*\/ (\{.*?\})/, (_, fixed) => pieces('camera').at(-1) ?? fixed);
  const imported = host.match(/import \{([^}]*)\} from 'pinch3d'/)![1].match(/\w+/g)!;
  const missing = [...new Set(filled.match(/\w+/g))].filter(word => word in engine && !imported.includes(word));
  return `import { ${missing.join(', ')} } from 'pinch3d';\n${filled}`;
};

const pack = async (name?: string): Promise<number> => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-price-'));
  try {
    cpSync(HOST, folder, { recursive: true });
    writeFileSync(join(folder, 'src/main.ts'), mainWith(name));
    // test/prices.test.ts checks the types of all the snippets at once.
    const { page, warnings } = await compileProject(folder, { typeCheck: false });
    if (warnings.length) throw new Error(`The host with ${name ?? 'no feature'} has warnings: ${warnings.join(' ')}`);
    const { html, deflated } = await modelPage(plainPage(page).text, FULL_MODELS.at(-1)!);
    return writeZip([{ name: 'index.html', content: html, deflated }]).length;
  } finally {
    rmSync(folder, { recursive: true });
  }
};

const sizes = new Map<string | undefined, number>();

/** The bytes of the host's zip with a feature, or with none. Each is built once. */
export const sizeWith = async (name?: string): Promise<number> => {
  if (!sizes.has(name)) sizes.set(name, await pack(name));
  return sizes.get(name)!;
};

export const measurePrice = async (name: string): Promise<number> =>
  (await sizeWith(name)) - (await sizeWith(FEATURES[name].on));
