// All the runs in one browser. The zip plays the whole recording in an iframe, and starts from file://. In the first
// browser the source or the old zip plays it too, and the two are compared. Chromium also plays the zip as a phone.
// Any other run that finds a fault is repeated with the old zip, to see if it was there already.

import type { BrowserName } from '../browser/browsers.ts';
import type { Build } from '../browser/builds.ts';
import { locate } from '../browser/locate.ts';
import type { Incident } from '../browser/protocol.ts';
import { compareRuns, MANNERS } from './compare.ts';
import { type Finding, failure, markAlready, warning } from './findings.ts';
import { runOnPhone } from './phone.ts';
import { judgePhone } from './phone-rules.ts';
import { excuseFromDisk, judgeRun } from './rules.ts';
import { type Plan, type Run, runBuild, type Shot, type Stage } from './run.ts';

/** Enough to get past a title screen, where the first gesture starts the sound. */
const FILE_TICKS = 120;

export interface Subject {
  zip: Build;
  source?: Build;
  /** A zip to compare with, in place of the source. */
  old?: Build;
  /** The zip's script with a source map. Asked for only to explain an error. */
  compiled?: () => Promise<Build>;
}

export interface Trial {
  findings: Finding[];
  shots: Shot[];
  /** The screenshots of the source or the old zip, if it differs from the zip. */
  referenceShots: Shot[];
  firstFrameMs?: number;
  traffic?: Run['traffic'];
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
  let findings: Finding[] = judgePhone(run, sourceOf).map(finding => ({ ...finding, runs: ['chromium phone'] }));
  if (subject.old && findings.length) {
    findings = markAlready(findings, judgePhone(await runOnPhone(stage, subject.old, false)));
  }
  return { findings, png: run.png, lost: !!run.lost };
};

/** A category's trial has a `kind`, which names its runs, and leaves out the one from file://. */
export const runTrial = async (
  name: BrowserName,
  stage: Stage,
  subject: Subject,
  shots: number[],
  isFirst: boolean,
  onProgress: (stage: string) => void,
  kind?: 'headset' | 'online',
): Promise<Trial> => {
  const { zip, old } = subject;
  const trial: Trial = { findings: [], shots: [], referenceShots: [], compared: false, lost: false };
  const add = (findings: Finding[], run: string): void => {
    const label = !kind ? run : run === 'iframe' ? kind : `${kind} ${run}`;
    for (const finding of findings) trial.findings.push({ ...finding, runs: [`${name} ${label}`] });
  };
  const play = (label: string, build: Build, plan: Plan): Promise<Run> => {
    onProgress(`${name}: ${label}${kind ? ` (${kind})` : ''}`);
    return runBuild(stage, build, { shots, ...plan });
  };
  const reference = isFirst ? (old ?? subject.source) : undefined;
  const manner = MANNERS[old ? 'old' : 'source'];

  const framing: Plan = reference ? manner.tracing : { oneGoodShot: !isFirst && kind !== 'headset' };
  const framed = await play('the zip in an iframe', zip, framing);
  const sourceOf = await explain(subject, framed, (build, until) =>
    runBuild(stage, build, { until: Math.min(stage.recording.ticks, until) }),
  );
  trial.shots = framed.shots;
  trial.traffic = framed.traffic;
  const served = judgeRun(framed, sourceOf);
  const oldRun = old && (isFirst || served.length) ? await play('the old zip', old, framing) : undefined;
  add(oldRun ? markAlready(served, judgeRun(oldRun)) : served, 'iframe');
  if (framed.lost) return { ...trial, lost: true };

  if (!kind) {
    const opening: Plan = { hosting: 'file', oneGoodShot: true, until: Math.min(FILE_TICKS, stage.recording.ticks) };
    const fromDisk = await play('the zip from file://', zip, opening);
    trial.firstFrameMs = fromDisk.firstFrameMs ?? framed.firstFrameMs;
    let onDisk = judgeRun(fromDisk, sourceOf);
    const isExcused = (finding: Finding): boolean => excuseFromDisk(finding, served) !== finding;
    if (old && onDisk.some(finding => !served.some(({ message }) => message === finding.message))) {
      const oldOnDisk = judgeRun(await runBuild(stage, old, { shots, ...opening }));
      onDisk = markAlready(onDisk, oldOnDisk);
      const broken = onDisk.find(isExcused);
      // From disk, a browser hides some errors of a linked script, and only the blank page tells of them.
      if (broken && !oldOnDisk.some(({ level, rule }) => level === 'failure' || rule === 'picture')) {
        add([failure('same', `The old zip runs from file://, and the new one does not: ${broken.message}`)], 'file');
      }
    }
    add(
      onDisk.map(finding => excuseFromDisk(finding, served)),
      'file',
    );
  }
  if (!reference) return trial;

  const original = oldRun ?? (await play('the source', reference, framing));
  const lineInSource: SourceOf = ({ stack }) => locate(stack, reference);
  if (!old) add(judgeRun(original, lineInSource), 'source');
  if (original.lost) {
    if (old) add([warning('same', `The old zip cannot be compared with. ${original.lost}`)], 'iframe');
    return { ...trial, lost: !old };
  }
  const { findings, isWhole } = await compareRuns(
    stage,
    { reference, zip },
    { reference: original, zip: framed },
    manner,
  );
  add(findings, 'iframe');
  return { ...trial, compared: isWhole, referenceShots: findings.length ? original.shots : [] };
};
