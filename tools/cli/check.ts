import { constants } from 'node:os';
import { dirname, relative } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import colors from 'picocolors';
import { ENGINE_ADDRESSES } from '../browser/addresses.ts';
import type { BrowserName } from '../browser/browsers.ts';
import { budgetLine } from '../build/budget.ts';
import type { CategoryOptions } from '../check/categories.ts';
import type { CheckReport } from '../check/check.ts';
import { CATEGORIES, type Finding, RULES, type Rule } from '../check/findings.ts';
import { formatCount } from '../shared/figures.ts';
import { ALLOW_TYPE_ERRORS, createProgressBar, RELAY_OPTION, wholeNumber } from './report.ts';

interface Flags extends CategoryOptions {
  zip?: string;
  against?: string;
  browser?: BrowserName;
  phone: boolean;
  replay?: string;
  seed?: number;
  ticks?: number;
  coverTick?: number;
  out?: string;
  timeout: number;
  allowTypeErrors?: boolean;
  json?: boolean;
}

const MARKS = { passed: colors.green('pass'), failed: colors.red('FAIL'), skipped: colors.dim('skip') };
const MOST_SHOWN = 10;

const seconds = (text: string): number => {
  if (!wholeNumber(text)) throw new InvalidArgumentError('Give at least 1 second.');
  return Number(text);
};

const describe = ({ level, message, source, tick, runs, already }: Finding): string => {
  const where = [source, tick !== undefined && `tick ${tick}`, runs?.join(', ')].filter(Boolean).join('; ');
  // A game chooses the text of its errors, and must not get to steer the terminal with it.
  const text = message.replace(/(?!\n)\p{Cc}/gu, ' ');
  const lines = [
    `${level === 'warning' ? colors.yellow('warning: ') : ''}${text}`,
    where && colors.dim(`at ${where}`),
    already && 'This was there already: the old zip has it too.',
  ];
  return lines.filter(Boolean).join('\n').replace(/^/gm, '        ');
};

const print = (report: CheckReport, hasOld: boolean): void => {
  const titles = hasOld ? { ...RULES, same: 'The zip does what the old zip does' } : RULES;
  for (const [rule, status] of Object.entries(report.rules)) {
    const findings = [...report.failures, ...report.warnings].filter(finding => finding.rule === rule);
    console.log(`${MARKS[status]}  ${titles[rule as Rule]}`);
    for (const finding of findings.slice(0, MOST_SHOWN)) console.log(describe(finding));
    if (findings.length > MOST_SHOWN) console.log(`        and ${findings.length - MOST_SHOWN} more, listed by --json`);
  }
  console.log(`\n${budgetLine(report.zipBytes, report.budget)}`);
  const times = Object.entries(report.firstFrameMs).map(([name, ms]) => `${formatCount(ms)} ms in ${name}`);
  if (times.length) console.log(`First frame: ${times.join(', ')}`);
  if (report.pictures.length) console.log(`Pictures: ${relative('.', dirname(report.pictures[0])) || '.'}`);
  if (!report.ok) console.log(colors.red('Failed.'));
  else if (report.ticks) console.log(`Passed, in ${formatCount(report.ticks)} ticks of play.`);
  else console.log(colors.yellow('Not played. No rule failed, but most could not be tried.'));
};

/** Leaving through `exit` stops the browsers and removes their folders. */
const exitOnSignal = (signal: NodeJS.Signals): void => process.exit(128 + constants.signals[signal]);

const tidyOnSignals = (): void => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.off(signal, exitOnSignal).on(signal, exitOnSignal);
};

const run = async (target: string, flags: Flags): Promise<void> => {
  const { readRecording } = await import('../browser/recording.ts');
  const recording = flags.replay === undefined ? undefined : readRecording(flags.replay);
  const { checkGame } = await import('../check/check.ts');
  const bar = createProgressBar();
  const onProgress = (stage: string, done: number): void => {
    // A handler cannot run while the packer is busy, so until the browsers start, signals keep their usual effect.
    if (done) tidyOnSignals();
    bar.update(stage, done);
  };
  const options = { ...flags, recording, browsers: flags.browser && [flags.browser], timeoutSeconds: flags.timeout };
  const report = await checkGame(target, { ...options, onProgress }).finally(bar.stop);
  if (flags.json) console.log(JSON.stringify(report));
  else print(report, flags.against !== undefined);
  if (!report.ok) process.exitCode = 1;
};

export const addCheckCommand = (program: Command): void => {
  program
    .command('check')
    .description("play the zip in real browsers: check the competition's rules, and that it does what its source does")
    .argument('[dir or zip]', 'a project folder, or any zip', '.')
    .option('--zip <file>', 'a zip already built from the project, to check in place of a new build')
    .option('--against <file>', 'an older zip of the same game, to compare with in place of the source')
    .option(
      '--category <name>',
      `apply a category's rules: ${CATEGORIES.join(' or ')}; give it twice for both`,
      (name, before: string[] = []) => [...before, name],
    )
    .option('--engine <path>', 'a local copy of the hosted engine that a WebXR entry loads: a file or a folder')
    .option(
      '--engines-address <url>',
      `where the competition hosts engines, in any year (default: ${ENGINE_ADDRESSES[0]})`,
    )
    .option(...RELAY_OPTION)
    .addOption(new Option('--browser <name>', 'use one browser, not both').choices(['chromium', 'firefox']))
    .option('--no-phone', 'leave out the run in which Chromium plays the zip as a phone')
    .addOption(new Option('--replay <file>', 'play a recording, not the monkey').conflicts(['seed', 'ticks']))
    .option('--seed <n>', "the monkey's and Math.random's seed (default: 1)", wholeNumber)
    .option('--ticks <n>', 'how long the monkey plays, at 60 to a second (default: 1200)', wholeNumber)
    .option(
      '--cover-tick <n>',
      'the tick that the cover and thumbnail show (default: 30, or half way through a recording)',
      wholeNumber,
    )
    .option('--out <dir>', 'where to save pictures (default: dist/check, or check beside a zip)')
    .option('--timeout <seconds>', 'how long a page may go without answering', seconds, 60)
    .option(...ALLOW_TYPE_ERRORS)
    .option('--json', 'print one JSON object')
    .action(run);
};
