// How long a packed page takes to hand over its script in a real browser, and how much memory that takes in Node.
// The hand-over (`eval` for Roadroller, `document.write` for us) is replaced, so the program itself never runs.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BrowserName, launchBrowser } from '../../tools/browser/browsers.ts';

const RUNS = 2;
const STOPWATCH =
  '<script>window.took=new Promise(done=>{const start=performance.now();' +
  'window.eval=document.write=()=>done(performance.now()-start)})</script>';

/** The best of a few runs for each page, in milliseconds, taken in turns. Our 99 ms wait for a first paint counts. */
export const decodeTimes = async (name: BrowserName, pages: Uint8Array[]): Promise<number[]> => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-bench-'));
  const browser = await launchBrowser(name);
  try {
    const times = pages.map(() => Infinity);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, html] of pages.entries()) {
        const path = join(folder, `${run}-${index}.html`);
        // The comment makes each source new, so that no engine reuses code compiled in an earlier run.
        writeFileSync(
          path,
          STOPWATCH +
            Buffer.from(html)
              .toString()
              .replace(/<\/script>$/i, `//${run}$&`),
        );
        const tab = await browser.newPage();
        await tab.goto(pathToFileURL(path).href, { timeout: 0 });
        times[index] = Math.min(times[index], (await tab.evaluate('took')) as number);
        await tab.close();
      }
    }
    return times;
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
};

const MEASURE_MEMORY = `
  const script = require('node:fs').readFileSync(0, 'utf8');
  let tables = 0;
  for (const name of Object.getOwnPropertyNames(globalThis).filter(name => /\\d(Clamped)?Array$/.test(name))) {
    globalThis[name] = new Proxy(globalThis[name], {
      construct(Type, args) {
        const array = new Type(...args);
        tables += array.byteLength;
        return array;
      },
    });
  }
  const before = process.memoryUsage.rss();
  globalThis.document = { write() {}, close() {} };
  globalThis.eval = () => {};
  process.on('exit', () => console.log(tables, process.resourceUsage().maxRSS * 1024 - before));
  require('node:vm').runInThisContext(script);`;

/** In MB: the typed arrays that a decoder makes, and how far a fresh process grows at its peak, garbage and all. */
export const decodeMemory = (html: Uint8Array): { tables: number; peak: number } => {
  const [, input] = /<script>(.*)<\/script>$/is.exec(Buffer.from(html).toString())!;
  const output = execFileSync(process.execPath, ['-e', MEASURE_MEMORY], { input, encoding: 'utf8' });
  const [tables, peak] = output.split(' ').map(bytes => Number(bytes) / 1e6);
  return { tables, peak };
};
