// One program, ours against the baseline. Each build runs in a fresh process, and nothing is kept between runs.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize } from 'node:v8';
import { decodeMemory, decodeTimes } from './decode.ts';

export type Job = 'build' | 'baseline build' | 'pack' | 'baseline pack';

export interface Made {
  html: Uint8Array;
  zip: Uint8Array;
  scriptBytes: number;
  /** Whether the page has a decoder. */
  packed: boolean;
}

export interface Pair {
  ours: number;
  baseline: number;
}

export interface Result {
  name: string;
  kind: 'game' | 'library';
  /** Of the baseline's minified script. */
  scriptBytes: number;
  zipBytes: Pair;
  seconds: Pair;
  sameFromCrlf?: boolean;
  chromium?: Pair;
  firefox?: Pair;
  megabytes?: Pair;
  peakMegabytes?: Pair;
}

const run = (job: Job, subject: string): Made & { seconds: number } => {
  const script = fileURLToPath(new URL('job.ts', import.meta.url));
  const start = performance.now();
  const output = execFileSync(process.execPath, [...process.execArgv, script, job, subject], { maxBuffer: 2 ** 28 });
  return { ...deserialize(output), seconds: (performance.now() - start) / 1000 };
};

const inScratch = <T>(work: (folder: string) => T): T => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-bench-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};

const buildFromCrlf = (dir: string): Uint8Array =>
  inScratch(copy => {
    cpSync(dir, copy, { recursive: true, filter: path => !/^(node_modules|dist)$/.test(basename(path)) });
    for (const name of readdirSync(copy, { recursive: true }) as string[]) {
      if (!/\.([cm]?[jt]s|html|css|json|glsl|svg|txt|map)$/.test(name)) continue;
      writeFileSync(join(copy, name), readFileSync(join(copy, name), 'utf8').replace(/\r?\n/g, '\r\n'));
    }
    return run('build', copy).zip;
  });

const compare = async (ours: ReturnType<typeof run>, baseline: ReturnType<typeof run>, decode: boolean) => {
  const pair = ([first, second]: number[]): Pair => ({ ours: first, baseline: second });
  const sizes = {
    scriptBytes: baseline.scriptBytes,
    zipBytes: pair([ours.zip.length, baseline.zip.length]),
    seconds: pair([ours.seconds, baseline.seconds]),
  };
  if (!decode || !ours.packed || !baseline.packed) return sizes;
  const pages = [ours.html, baseline.html];
  const memory = pages.map(decodeMemory);
  return {
    ...sizes,
    chromium: pair(await decodeTimes('chromium', pages)),
    firefox: pair(await decodeTimes('firefox', pages)),
    megabytes: pair(memory.map(({ tables }) => tables)),
    peakMegabytes: pair(memory.map(({ peak }) => peak)),
  };
};

export const measureGame = async (name: string, dir: string, decode: boolean): Promise<Result> => {
  const ours = run('build', dir);
  const sameFromCrlf = Buffer.from(ours.zip).equals(buildFromCrlf(dir));
  return { name, kind: 'game', sameFromCrlf, ...(await compare(ours, run('baseline build', dir), decode)) };
};

export const measureLibrary = async (name: string, script: string, decode: boolean): Promise<Result> => {
  const [ours, baseline] = inScratch(folder => {
    const path = join(folder, 'program.js');
    writeFileSync(path, script);
    return [run('pack', path), run('baseline pack', path)];
  });
  return { name, kind: 'library', ...(await compare(ours, baseline, decode)) };
};
