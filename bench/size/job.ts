// One timed build, in a process of its own. It loads only the side that it runs, and prints a serialized `Made`.

import { readFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import type { Page } from '../../tools/shared/page.ts';
import type { Job, Made } from './measure.ts';

const pageOf = (path: string): Page => ({ markup: '', script: readFileSync(path, 'utf8'), files: {} });

const made = (page: Page, { html, zip, method }: { html: Uint8Array; zip: Uint8Array; method: string }): Made => ({
  html,
  zip,
  scriptBytes: Buffer.byteLength(page.script),
  packed: method !== 'deflate',
});

const JOBS: Record<Job, (subject: string) => Promise<Made>> = {
  build: async dir => {
    const { buildProject } = await import('../../tools/build/project.ts');
    const built = await buildProject(dir, { write: false });
    return made(built.page, built);
  },
  pack: async path => {
    const { packPage } = await import('../../tools/pack/page.ts');
    return made(pageOf(path), await packPage(pageOf(path)));
  },
  'baseline build': async dir => {
    const { baselinePage, roadroll } = await import('./baseline.ts');
    const page = await baselinePage(dir);
    return made(page, await roadroll(page));
  },
  'baseline pack': async path => {
    const { roadroll } = await import('./baseline.ts');
    return made(pageOf(path), await roadroll(pageOf(path)));
  },
};

process.stdout.write(serialize(await JOBS[process.argv[2] as Job](process.argv[3])));
