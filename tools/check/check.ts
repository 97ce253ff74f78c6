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
import { type CategoryOptions, readCategories } from './categories.ts';
import { makeCover } from './covers.ts';
import { likeliestPages, openOldZip } from './entry-page.ts';
import {
  CATEGORIES,
  type Category,
  type Finding,
  failure,
  markAlready,
  mergeFindings,
  RULES,
  type Rule,
  warning,
} from './findings.ts';
import { monkeyRecording, TITLE_TICKS } from './monkey.ts';
import { picturesOf, type Round, runRound } from './round.ts';
import { judgeCode, judgeZip, MOST_ZIP_BYTES } from './rules.ts';
import { isBlank, type Shot } from './run.ts';
import type { Subject } from './trial.ts';

export interface CheckOptions extends CategoryOptions {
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
  /** 0 if the game could not be played for want of a hosted engine. */
  ticks: number;
  /** A rule is skipped when it does not apply, or when an earlier failure kept it from being tried. */
  rules: { [Name in Exclude<Rule, Category>]: 'passed' | 'failed' | 'skipped' } & {
    [Name in Category]?: 'passed' | 'failed' | 'skipped';
  };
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
  rounds: Map<BrowserName, Round>,
  coverTick: number,
  reference: 'source' | 'old',
): Promise<string[]> => {
  const files: Record<string, Uint8Array> = {};
  for (const [name, round] of rounds) Object.assign(files, picturesOf(name, round, reference));
  const usable = [...rounds.values()].flatMap(({ main }) => main?.shots ?? []).filter(shot => !isBlank(shot));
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
  const categories = readCategories(options, recording);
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

  const rounds = new Map<BrowserName, Round>();
  let runs = 0;
  const allRuns = (browsers.length * 3 + 2) * (1 + categories.chosen.length) + Number(phone);
  const progress = (stage: string): void => onProgress?.(stage, Math.min(++runs / allRuns, 1));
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
      const stage = { browser, recording, timeoutSeconds, surroundings: categories.surroundings };
      const onPhone = phone && name === 'chromium' ? { takesPicture: out !== false } : undefined;
      const plan = { categories, shots, isFirst: !rounds.size, phone: onPhone, known: findings, onProgress: progress };
      const round = await runRound(name, stage, subject, plan);
      if (categories.engines?.isMissing()) {
        // All else may follow from the missing engine.
        findings.push(...round.findings.filter(({ rule }) => rule === 'requests' || rule === 'storage'));
        break;
      }
      rounds.set(name, round);
      findings.push(...round.findings);
      if (round.isLast) break;
    } catch (error) {
      if (!(error instanceof PageLostError)) throw error;
      findings.push(failure('browser', error.message, { runs: [name] }));
    } finally {
      if (browser !== wanted) await browser.close();
    }
  }

  const merged = mergeFindings([...findings, ...(categories.engines?.judge() ?? [])]).map(categories.advise);
  const failures = merged.filter(({ level }) => level === 'failure');
  const finished = (part: 'main' | 'headset' | 'online') =>
    [...rounds.values()].flatMap(round => (round[part]?.lost === false ? round[part] : []));
  const isTried: Partial<Record<Rule, boolean>> = {
    size: true,
    zip: true,
    same: finished('main').some(({ compared }) => compared),
    phone: [...rounds.values()].some(round => round.phone && !round.phone.lost),
    online: finished('online').some(({ traffic }) => traffic?.spoke),
    webxr: finished('headset').length > 0,
  };
  const status = (rule: Rule): CheckReport['rules'][Rule] => {
    if (failures.some(finding => finding.rule === rule)) return 'failed';
    return (isTried[rule] ?? finished('main').length) ? 'passed' : 'skipped';
  };
  const others: Rule[] = CATEGORIES.filter(name => !categories.chosen.includes(name));
  const rules = (Object.keys(RULES) as Rule[]).filter(rule => !others.includes(rule));
  const timed = [...rounds].filter(([, { main }]) => main?.firstFrameMs);
  return {
    ok: !failures.length,
    zipBytes: zip.length,
    budget: MOST_ZIP_BYTES,
    ticks: categories.engines?.isMissing() ? 0 : ticks,
    rules: Object.fromEntries(rules.map(rule => [rule, status(rule)])) as CheckReport['rules'],
    failures,
    warnings: merged.filter(({ level }) => level === 'warning'),
    firstFrameMs: Object.fromEntries(timed.map(([name, { main }]) => [name, Math.round(main!.firstFrameMs!)])),
    pictures: out === false ? [] : await savePictures(resolve(out), rounds, coverTick, old ? 'old' : 'source'),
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
