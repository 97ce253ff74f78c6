// `pinch3d check`: build or read the zip, judge its files, play it in each browser, and save its pictures.
// Bad input throws a UserError; a game that breaks a rule gives a report with failures.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { type BrowserName, launchBrowser } from '../browser/browsers.ts';
import { type Build, isFolder, readZipFile } from '../browser/builds.ts';
import type { Recording } from '../browser/protocol.ts';
import { PageLostError } from '../browser/session.ts';
import { isFirefox } from '../browser/tab.ts';
import { buildGame } from '../build/forms.ts';
import { UserError } from '../shared/errors.ts';
import { saveCheckPictures } from '../shared/pictures.ts';
import { checkNotPublic } from '../shared/replace.ts';
import { unzip } from '../shared/unzip.ts';
import { makeCover } from './covers.ts';
import { likeliestPages, openOldZip } from './entry-page.ts';
import { type Finding, failure, markAlready, mergeFindings, RULES, type Rule, warning } from './findings.ts';
import { monkeyRecording, TITLE_TICKS } from './monkey.ts';
import { judgeCode, judgeZip, MOST_ZIP_BYTES } from './rules.ts';
import { isBlank, type Shot } from './run.ts';
import { type PhoneTrial, runPhoneTrial, runTrial, type Subject, type Trial } from './trial.ts';

export interface CheckOptions {
  /** A zip, or its path, that was already built from the project. Without it the project is built, in memory. */
  zip?: string | Uint8Array;
  /** An older zip of the game, or its path. The zip is compared with it, and not with the source. */
  against?: string | Uint8Array;
  /** The first also makes the comparison. A browser from `launchBrowser` is left open. Both by default. */
  browsers?: (BrowserName | Browser)[];
  /** Whether Chromium also plays the zip as a phone. It does by default. */
  phone?: boolean;
  /** The input. Without it, a monkey plays for `ticks` ticks from `seed`. */
  recording?: Recording;
  seed?: number;
  ticks?: number;
  /** The tick that the cover and thumbnail show. By default the opening screen, or half way through a recording. */
  coverTick?: number;
  /** The folder for pictures, or false for none. By default `check`, in the project's `dist` or beside the zip. */
  out?: string | false;
  timeoutSeconds?: number;
  /** Builds the project even if it has type errors. */
  allowTypeErrors?: boolean;
  /** `done` runs from 0 to 1. */
  onProgress?: (stage: string, done: number) => void;
}

export interface CheckReport {
  ok: boolean;
  zipBytes: number;
  budget: number;
  ticks: number;
  /** A rule is skipped when it does not apply, or when an earlier failure kept it from being tried. */
  rules: Record<Rule, 'passed' | 'failed' | 'skipped'>;
  failures: Finding[];
  warnings: Finding[];
  firstFrameMs: Partial<Record<BrowserName, number>>;
  /** The paths of the pictures that were saved. */
  pictures: string[];
}

const MONKEY_TICKS = 1200;

const nameOf = async (browser: BrowserName | Browser): Promise<BrowserName> =>
  typeof browser === 'string' ? browser : (await isFirefox(browser)) ? 'firefox' : 'chromium';

const loadZip = async (target: string, dir: string | undefined, options: CheckOptions): Promise<Uint8Array> => {
  const { zip: given } = options;
  if (given && !dir) throw new UserError(`${target} is a zip already. With --zip, name the project that it came from.`);
  if (given instanceof Uint8Array) return given;
  if (dir && !given) return (await buildGame(dir, 'zip', options)).zip!;
  if (given && isFolder(given)) throw new UserError(`${given} is a folder, and --zip needs a zip.`);
  return readZipFile(given ?? target);
};

const staleZip = (dir: string, zip: Uint8Array): Finding[] => {
  const path = join(dir, 'dist', 'game.zip');
  const message = 'dist/game.zip is not the zip that was checked. Build again, or check it with --zip dist/game.zip.';
  return existsSync(path) && !readFileSync(path).equals(zip) ? [warning('zip', message)] : [];
};

const savePictures = async (
  out: string,
  trials: Map<BrowserName, Trial>,
  coverTick: number,
  reference: 'source' | 'old',
  phone?: Uint8Array,
): Promise<string[]> => {
  const files: Record<string, Uint8Array> = phone ? { 'chromium-phone.png': phone } : {};
  for (const [name, { shots, referenceShots }] of trials) {
    for (const { tick, png } of shots) files[`${name}-${tick}.png`] = png;
    for (const { tick, png } of referenceShots) files[`${name}-${reference}-${tick}.png`] = png;
  }
  const usable = [...trials.values()].flatMap(({ shots }) => shots).filter(shot => !isBlank(shot));
  const chosen: Shot | undefined = usable.find(({ tick }) => tick === coverTick) ?? usable[0];
  if (chosen)
    for (const kind of ['thumbnail', 'cover'] as const) files[`${kind}.png`] = await makeCover(chosen.picture, kind);
  saveCheckPictures(out, files);
  return Object.keys(files).map(name => join(out, name));
};

const runCheck = async (
  target: string,
  options: CheckOptions,
  openSource: (dir: string) => Promise<Build>,
): Promise<CheckReport> => {
  const { browsers = ['chromium', 'firefox'], phone = true, timeoutSeconds = 60, onProgress } = options;
  const dir = isFolder(target) ? target : undefined;
  const recording = options.recording ?? monkeyRecording(options.seed ?? 1, options.ticks ?? MONKEY_TICKS);
  const { ticks } = recording;
  const [opening, middle] = [Math.min(TITLE_TICKS, ticks), Math.ceil(ticks / 2)];
  const {
    coverTick = options.recording ? middle : opening,
    out = join(dir ? join(dir, 'dist') : dirname(target), 'check'),
  } = options;
  if (dir && out) checkNotPublic(out, [join(dir, 'public')]);
  if (!ticks) throw new UserError('There is nothing to play: a check needs at least 1 tick.');
  if (!browsers.length) throw new UserError('A check needs at least one browser.');
  if (!(Number.isInteger(coverTick) && coverTick >= 1 && coverTick <= ticks)) {
    throw new UserError(`The cover's tick must be from 1 to ${ticks}, the length of the run.`);
  }
  const shots = [...new Set([opening, middle, coverTick, ticks])].sort((a, b) => a - b);

  const old = options.against === undefined ? undefined : openOldZip(options.against);
  if (dir && !options.zip) onProgress?.('building', 0);
  const zip = await loadZip(target, dir, options);
  const unzipped = unzip(zip, typeof options.zip === 'string' ? options.zip : dir ? 'The zip' : target);
  const pages = likeliestPages(unzipped.files);
  const subject: Subject = { zip: { files: unzipped.files, page: pages[0] }, old };
  if (dir) {
    let compiled: Promise<Build> | undefined;
    subject.source = await openSource(dir);
    subject.compiled = () => (compiled ??= buildGame(dir, 'compiled', { allowTypeErrors: true }));
  }
  const written = judgeCode(subject.source ?? subject.zip);
  // The source is whole files, and what nothing uses in them does not ship.
  const shipped = written.length && subject.compiled ? judgeCode(await subject.compiled()) : written;
  let findings = [...judgeZip(zip.length, unzipped), ...shipped];
  if (old) {
    findings = markAlready(findings, [...judgeZip(old.zip!.length, { ...old, unreadable: [] }), ...judgeCode(old)]);
  }
  const canRun = old ? pages.length === 1 && !unzipped.unreadable.length : !findings.some(({ rule }) => rule === 'zip');
  if (dir && !options.zip) findings.push(...staleZip(dir, zip));

  const trials = new Map<BrowserName, Trial>();
  let onPhone: PhoneTrial | undefined;
  let runs = 0;
  const progress = (stage: string): void => onProgress?.(stage, ++runs / (browsers.length * 3 + 2 + Number(phone)));
  for (const wanted of canRun ? browsers : []) {
    const name = await nameOf(wanted);
    progress(`${name}: starting`);
    const browser = typeof wanted !== 'string' ? wanted : await launchBrowser(wanted).catch((error: Error) => error);
    if (browser instanceof Error) {
      if (!(browser instanceof UserError)) throw browser;
      findings.push(failure('browser', browser.message));
      continue;
    }
    try {
      const stage = { browser, recording, timeoutSeconds };
      const trial = await runTrial(name, stage, subject, shots, !trials.size, progress);
      trials.set(name, trial);
      findings.push(...trial.findings);
      if (trial.lost) break;
      if (phone && name === 'chromium') {
        progress(`${name}: the zip on a phone`);
        onPhone = await runPhoneTrial(stage, subject, findings, out !== false);
        findings.push(...onPhone.findings);
      }
    } catch (error) {
      if (!(error instanceof PageLostError)) throw error;
      findings.push(failure('browser', error.message, { runs: [name] }));
    } finally {
      if (browser !== wanted) await browser.close();
    }
  }

  const merged = mergeFindings(findings);
  const failures = merged.filter(({ level }) => level === 'failure');
  const finished = [...trials.values()].filter(({ lost }) => !lost);
  const status = (rule: Rule): CheckReport['rules'][Rule] => {
    if (failures.some(finding => finding.rule === rule)) return 'failed';
    if (rule === 'phone') return onPhone && !onPhone.lost ? 'passed' : 'skipped';
    const tried = rule === 'same' ? finished.some(({ compared }) => compared) : finished.length > 0;
    return tried || rule === 'size' || rule === 'zip' ? 'passed' : 'skipped';
  };
  const timed = [...trials].filter(([, { firstFrameMs }]) => firstFrameMs);
  return {
    ok: !failures.length,
    zipBytes: zip.length,
    budget: MOST_ZIP_BYTES,
    ticks,
    rules: Object.fromEntries(Object.keys(RULES).map(rule => [rule, status(rule as Rule)])) as CheckReport['rules'],
    failures,
    warnings: merged.filter(({ level }) => level === 'warning'),
    firstFrameMs: Object.fromEntries(timed.map(([name, trial]) => [name, Math.round(trial.firstFrameMs!)])),
    pictures:
      out === false ? [] : await savePictures(resolve(out), trials, coverTick, old ? 'old' : 'source', onPhone?.png),
  };
};

/** Checks a project folder or a zip against the competition's rules, and the zip against its source or an older zip. */
export const checkGame = async (target: string, options: CheckOptions = {}): Promise<CheckReport> => {
  let source: Build | undefined;
  try {
    return await runCheck(target, options, async dir => (source = await buildGame(dir, 'source')));
  } finally {
    await source?.server?.close();
  }
};
