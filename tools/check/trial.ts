// All the runs in one browser. The zip plays the whole recording in an iframe, and starts from file://. In the first
// browser the source plays it too, and the two are compared. Chromium also plays the zip as a phone.

import type { BrowserName } from '../browser/browsers.ts';
import type { Build } from '../browser/builds.ts';
import { locate } from '../browser/locate.ts';
import type { Incident } from '../browser/protocol.ts';
import { compareRuns } from './compare.ts';
import type { Finding } from './findings.ts';
import { runOnPhone } from './phone.ts';
import { judgePhone } from './phone-rules.ts';
import { judgeRun } from './rules.ts';
import { type Plan, type Run, runBuild, type Shot, type Stage } from './run.ts';

/** Enough to get past a title screen, where the first gesture starts the sound. */
const FILE_TICKS = 120;

export interface Subject {
  zip: Build;
  source?: Build;
  /** The zip's script with a source map. Asked for only to explain an error. */
  compiled?: () => Promise<Build>;
}

export interface Trial {
  findings: Finding[];
  shots: Shot[];
  /** The source's screenshots, if it differs from the zip. */
  sourceShots: Shot[];
  firstFrameMs?: number;
  compared: boolean;
  /** Whether a page hung or crashed, which ends the check. */
  lost: boolean;
}

type SourceOf = (incident: Incident) => string | undefined;

/** A packed script has no lines, so the same script is run unpacked, as far as the same incidents. */
const explain = async (
  { compiled }: Subject,
  { incidents, lost }: Pick<Run, 'incidents' | 'lost'>,
  runAgain: (build: Build, until: number) => Promise<Pick<Run, 'incidents'>>,
): Promise<SourceOf> => {
  const traceable = incidents.filter(({ stack }) => stack);
  if (!compiled || lost || !traceable.length) return () => undefined;
  const build = await compiled();
  const again = await runAgain(build, Math.max(...traceable.map(({ tick }) => tick)) + 1);
  return ({ message }) => locate(again.incidents.find(incident => incident.message === message)?.stack, build);
};

export interface PhoneTrial {
  findings: Finding[];
  png?: Uint8Array;
  lost: boolean;
}

/** An error that is among the `known` findings has its source line already. */
export const runPhoneTrial = async (
  stage: Stage,
  subject: Subject,
  known: Finding[],
  takesPicture: boolean,
): Promise<PhoneTrial> => {
  const run = await runOnPhone(stage, subject.zip, takesPicture);
  const incidents = run.incidents.filter(({ message }) => !known.some(finding => finding.message === message));
  const sourceOf = await explain(subject, { ...run, incidents }, build => runOnPhone(stage, build, false));
  const findings = judgePhone(run, sourceOf).map(finding => ({ ...finding, runs: ['chromium phone'] }));
  return { findings, png: run.png, lost: !!run.lost };
};

export const runTrial = async (
  name: BrowserName,
  stage: Stage,
  subject: Subject,
  shots: number[],
  isFirst: boolean,
  onProgress: (stage: string) => void,
): Promise<Trial> => {
  const trial: Trial = { findings: [], shots: [], sourceShots: [], compared: false, lost: false };
  const add = (findings: Finding[], run: string): void => {
    for (const finding of findings) trial.findings.push({ ...finding, runs: [`${name} ${run}`] });
  };
  const play = async (label: string, build: Build, plan: Plan): Promise<Run> => {
    onProgress(`${name}: ${label}`);
    const run = await runBuild(stage, build, { shots, ...plan });
    trial.lost ||= !!run.lost;
    return run;
  };
  const source = isFirst ? subject.source : undefined;

  const framed = await play('the zip in an iframe', subject.zip, { trace: !!source, oneGoodShot: !isFirst });
  const sourceOf = await explain(subject, framed, (build, until) =>
    runBuild(stage, build, { until: Math.min(stage.recording.ticks, until) }),
  );
  trial.shots = framed.shots;
  add(judgeRun(framed, sourceOf), 'iframe');
  if (trial.lost) return trial;

  const until = Math.min(FILE_TICKS, stage.recording.ticks);
  const fromDisk = await play('the zip from file://', subject.zip, { hosting: 'file', oneGoodShot: true, until });
  trial.firstFrameMs = fromDisk.firstFrameMs ?? framed.firstFrameMs;
  add(judgeRun(fromDisk, sourceOf), 'file');
  if (trial.lost || !source) return trial;

  const original = await play('the source', source, { trace: true });
  add(
    judgeRun(original, ({ stack }) => locate(stack, source)),
    'source',
  );
  if (trial.lost) return trial;
  const differences = await compareRuns(stage, { source, zip: subject.zip }, { source: original, zip: framed });
  add(differences, 'iframe');
  return { ...trial, compared: true, sourceShots: differences.length ? original.shots : [] };
};
