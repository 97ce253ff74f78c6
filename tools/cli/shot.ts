import { basename, dirname, join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Browser } from 'puppeteer-core';
import { isHeadsetInput } from '../browser/protocol.ts';
import { readRecording } from '../browser/recording.ts';
import type { Arguments, ShotRequest } from '../dev/workbench/protocol.ts';
import { UserError } from '../shared/errors.ts';
import { checkPicture, markPicture } from '../shared/pictures.ts';
import { checkNotPublic } from '../shared/replace.ts';
import { writeFiles } from '../shared/write.ts';
import { wholeNumber } from './report.ts';

interface Flags extends Pick<ShotRequest, 'angle' | 'focus' | 'wireframe' | 'normals' | 'steps'> {
  export?: string[];
  all?: boolean;
  list?: boolean;
  set?: Arguments;
  tick?: number[];
  replay?: string;
  headset?: boolean;
  size?: number[];
  out?: string;
  browser: 'chromium' | 'firefox';
}

const parseSize = (text: string): number[] => {
  const size = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number);
  if (size?.every(side => side >= 128 && side <= 4096)) return size;
  throw new InvalidArgumentError('Give a width and a height from 128 to 4096, such as 800x500.');
};

const numbersIn = (text: string): number[] => text.split(',').map(part => (part.trim() ? Number(part) : Number.NaN));

const parseAngle = (text: string): number[] => {
  const angle = numbersIn(text);
  if (angle.length === 2 && angle.every(Number.isFinite)) return angle;
  throw new InvalidArgumentError('Give a yaw and a pitch in degrees, such as 30,20.');
};

const parseFocus = (text: string): number[] => {
  const focus = numbersIn(text);
  if (focus.length === 4 && focus.every(Number.isFinite) && focus[3] > 0) return focus;
  throw new InvalidArgumentError('Give a point and a distance above 0, such as 0,1.5,0,4.');
};

const parseValue = (text: string, before: Arguments = {}): Arguments => {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (value === 'true' || value === 'false') return { ...before, [name]: value === 'true' };
  if (Number.isFinite(Number(value))) return { ...before, [name]: Number(value) };
  throw new InvalidArgumentError('Give a name and a number, true or false, such as height=4.');
};

/** Returns a function that writes one of `count` pictures where `--out` says, and prints a line about it. */
const saver = (dir: string, { out = join(dir, '.pinch3d', 'shots') }: Flags, count: number) => {
  const isFile = /\.png$/i.test(out);
  if (isFile && count > 1) throw new UserError(`There are ${count} pictures, so --out must name a folder.`);
  checkNotPublic(out, [join(dir, 'public')]);
  if (isFile) checkPicture(out);
  const used = new Set<string>();
  /** Two exports may differ only in letter case or punctuation, and each needs a file. */
  const fileName = (name: string): string => {
    const stem = name.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/-$/, '');
    let free = stem;
    for (let number = 2; used.has(free.toLowerCase()); number++) free = `${stem}-${number}`;
    used.add(free.toLowerCase());
    return `${free}.png`;
  };
  return (name: string, png: Uint8Array, note: string): void => {
    const path = isFile ? out : join(out, fileName(name));
    checkPicture(path);
    writeFiles(dirname(path), { [basename(path)]: markPicture(png) });
    console.log(`${path}  ${note}`.trim());
  };
};

const shootExports = async (dir: string, flags: Flags, browser: Promise<Browser>): Promise<void> => {
  const studio = await (await import('../dev/workbench/shot.ts')).openStudio(dir, browser);
  const names = flags.export ?? (await studio.list());
  if (!names.length) throw new UserError('No module exports a model, a texture or a sound.');
  if (flags.list) return console.log(names.join('\n'));
  const save = saver(dir, flags, names.length);
  const { size: [width, height] = [1200, 840], set: values = {}, angle, focus, wireframe, normals, steps } = flags;
  for (const name of names) {
    try {
      const { png, facts } = await studio.shoot({
        name,
        values,
        width,
        height,
        angle,
        focus,
        wireframe,
        normals,
        steps,
      });
      const note = Object.entries(facts).map(([fact, value]) => `${fact}: ${value}`);
      save(name, Buffer.from(png, 'base64'), note.join(', '));
    } catch (error) {
      // One broken export should not cost the pictures of the rest.
      if (!(error instanceof UserError) || /never ends/.test(error.message)) throw error;
      console.error(`error: ${error.message}`);
      process.exitCode = 2;
    }
  }
};

const shootGame = async (dir: string, flags: Flags, browser: Promise<Browser>): Promise<void> => {
  const { openGame } = await import('../build/forms.ts');
  const recording = flags.replay === undefined ? undefined : readRecording(flags.replay);
  const headset = flags.headset || recording?.inputs.some(isHeadsetInput);
  const ticks = [...new Set(flags.tick ?? [recording?.ticks ?? 60])].sort((a, b) => a - b);
  const save = saver(/\.zip$/i.test(dir) ? dirname(dir) : dir, flags, ticks.length);
  const [width, height] = flags.size ?? [];
  const game = await openGame(dir, { width, height, ...recording, headset, browser: await browser });
  try {
    if (flags.headset) await game.headset.enter();
    const start = game.tick;
    for (const tick of ticks) {
      await (recording ? game.replay(recording, tick) : game.step(start + tick - game.tick));
      save(`tick-${tick}`, await game.screenshot(), (await game.text()).replace(/\s+/g, ' ').slice(0, 100));
    }
    for (const request of game.requests)
      console.error(`warning: There is no network here, so the game ran without ${request}`);
    for (const error of game.errors) console.error(`error: ${error}`);
    if (game.errors.length) process.exitCode = 1;
  } finally {
    await game.close();
  }
};

const run = async (dir: string, flags: Flags): Promise<void> => {
  const isExport = flags.export || flags.all || flags.list;
  const stray = (['set', 'angle', 'focus', 'wireframe', 'normals', 'steps'] as const).find(name => flags[name]);
  if (stray && !isExport) throw new UserError(`--${stray} is for pictures of exports. Name one with --export.`);
  const browser = (await import('../browser/browsers.ts')).launchBrowser(flags.browser);
  // Its failure is reported by whoever waits for it.
  const started = browser.catch(() => undefined);
  try {
    await (isExport ? shootExports : shootGame)(dir, flags, browser);
  } finally {
    await (await started)?.close();
  }
};

export const addShotCommand = (program: Command): void => {
  const ofExports = ['export', 'all', 'list'];
  program
    .command('shot')
    .description('write a PNG of an exported model, clip, texture or sound, or of the game at a tick')
    .argument('[dir]', 'the project folder', '.')
    .option('-e, --export <names...>', 'exports to picture, such as tower, sounds.jump or src/models.ts:tower')
    .addOption(new Option('--all', 'picture every export').conflicts('export'))
    .addOption(new Option('--list', 'print the names of the exports').conflicts('export'))
    .option('--set <name=value...>', "values for a function's parameters", parseValue)
    .option('--angle <yaw,pitch>', 'one view of a model, in degrees; 0,0 looks at its front, from -Z', parseAngle)
    .option('--focus <x,y,z,distance>', 'look at this point of a model from this far away', parseFocus)
    .option('--wireframe', "draw a model's edges")
    .option('--normals', "draw a model's normals")
    .option('--steps', 'show a model after each verb of its chain')
    .addOption(
      new Option('--tick <ticks...>', 'picture the game at these ticks (default: 60, or the end of the replay)')
        .argParser((text, before: number[] = []) => [...before, wholeNumber(text)])
        .conflicts(ofExports),
    )
    .addOption(new Option('--replay <file>', 'play a recording, at its own size').conflicts([...ofExports, 'size']))
    .addOption(
      new Option('--headset', 'enter a session in an emulated headset first, and picture both eyes').conflicts([
        ...ofExports,
        'replay',
      ]),
    )
    .option('--size <WxH>', 'in pixels (default: 1200x840 for an export, 800x500 for the game)', parseSize)
    .option('--out <path>', "a .png file, or a folder (default: the project's .pinch3d/shots)")
    .addOption(new Option('--browser <name>', 'which browser').choices(['chromium', 'firefox']).default('chromium'))
    .action(run);
};
