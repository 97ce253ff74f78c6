// `pinch3d shot` for exports. The workbench's own panels draw each picture, in a blank page with no server behind it.

import type { Browser } from 'puppeteer-core';
import { UserError } from '../../shared/errors.ts';
import { pageScript } from './page-script.ts';
import type { Shot, ShotRequest } from './protocol.ts';

export interface Studio {
  /** The name of every export that has a picture. */
  list: () => Promise<string[]>;
  shoot: (request: ShotRequest) => Promise<Shot>;
}

/** `browser` may still be starting, so that the project is bundled meanwhile. The page closes with it. */
export const openStudio = async (dir: string, browser: Promise<Browser> | Browser, seconds = 60): Promise<Studio> => {
  const [{ findProject }, { bundleForWorkbench }] = await Promise.all([
    import('../../compile/bundle.ts'),
    import('./bundle.ts'),
  ]);
  const [build, script, page] = await Promise.all([
    bundleForWorkbench(findProject(dir)),
    pageScript('studio.ts'),
    Promise.resolve(browser).then(started => started.newPage()),
  ]);
  await page.evaluate(`void (globalThis.studio = ${script})`);
  const ask = async <Result>(name: string, argument?: unknown): Promise<Result> => {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      const message = `The project's code ran for ${seconds} s with no result. Look for a loop that never ends.`;
      timer = setTimeout(() => reject(new UserError(message)), seconds * 1000);
    });
    const call = page.evaluate(`studio.answer(() => studio.${name}(${JSON.stringify(argument)}))`);
    const answer = await Promise.race([call, late]).finally(() => clearTimeout(timer));
    const { result, problem } = answer as { result: Result; problem?: string };
    if (problem) throw new UserError(problem);
    return result;
  };
  await ask('open', build);
  return { list: () => ask('list'), shoot: request => ask('shoot', request) };
};
