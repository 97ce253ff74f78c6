// All that one browser does in a check: the main trial, those of the chosen categories, and the phone.

import type { BrowserName } from '../browser/browsers.ts';
import type { Categories } from './categories.ts';
import type { Finding } from './findings.ts';
import { judgeOnline } from './online.ts';
import type { Stage } from './run.ts';
import { type PhoneTrial, runPhoneTrial, runTrial, type Subject, type Trial } from './trial.ts';
import { runHeadsetTrial } from './webxr.ts';

export interface RoundPlan {
  categories: Categories;
  /** The ticks at which to take screenshots. */
  shots: number[];
  /** Only the first browser compares the zip with its source. */
  isFirst: boolean;
  /** Whether to play as a phone too, and whether to take its picture. */
  phone?: { takesPicture: boolean };
  /** What earlier browsers found. */
  known: Finding[];
  onProgress: (stage: string) => void;
}

export interface Round {
  main?: Trial;
  headset?: Trial;
  online?: Trial;
  phone?: PhoneTrial;
  findings: Finding[];
  /** Whether the check ends here: a page hung or crashed, or it needs an engine of which there is no copy. */
  isLast: boolean;
}

export const runRound = async (name: BrowserName, stage: Stage, subject: Subject, plan: RoundPlan): Promise<Round> => {
  const { categories, shots, isFirst, phone, known, onProgress } = plan;
  const round: Round = { findings: [], isLast: false };
  const add = (trial: Trial, findings = trial.findings): void => {
    round.findings.push(...findings);
    round.isLast = trial.lost || !!categories.engines?.isMissing();
  };
  // First, since it soon shows whether the game can run at all.
  if (categories.chosen.includes('webxr')) {
    add((round.headset = await runHeadsetTrial(name, stage, subject, isFirst, onProgress)));
    if (round.isLast) return round;
  }
  const main = (round.main = await runTrial(name, stage, subject, shots, isFirst, onProgress));
  if (categories.chosen.includes('online') && !main.lost) {
    const online = await runTrial(name, { ...stage, hasPeer: true }, subject, shots, isFirst, onProgress, 'online');
    add((round.online = online), judgeOnline(main, online));
  } else add(main);
  if (phone && !round.isLast) {
    onProgress(`${name}: the zip on a phone`);
    round.phone = await runPhoneTrial(stage, subject, [...known, ...round.findings], phone.takesPicture);
    round.findings.push(...round.phone.findings);
  }
  return round;
};

/** The screenshots to save, by file name. `reference` is what the zip was compared with. */
export const picturesOf = (
  name: BrowserName,
  round: Round,
  reference: 'source' | 'old',
): Record<string, Uint8Array> => {
  const files: Record<string, Uint8Array> = round.phone?.png ? { [`${name}-phone.png`]: round.phone.png } : {};
  for (const kind of ['main', 'headset', 'online'] as const) {
    const stem = kind === 'main' ? name : `${name}-${kind}`;
    for (const { tick, png } of round[kind]?.shots ?? []) files[`${stem}-${tick}.png`] = png;
    for (const { tick, png } of round[kind]?.referenceShots ?? []) files[`${stem}-${reference}-${tick}.png`] = png;
  }
  return files;
};
