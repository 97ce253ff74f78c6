// The Online category. Every other run has no relay, so this one plays two players on one, and then tells which faults
// belong to playing alone.

import { shareChanged } from '../browser/picture.ts';
import { type Finding, failure, warning } from './findings.ts';
import { isBlank, type Shot } from './run.ts';
import type { Trial } from './trial.ts';

const HINT = 'If it takes a menu to get there, play a recording with --replay.';

const isStill = (shots: Shot[]): boolean => shots.every(({ picture }) => !shareChanged(picture, shots[0].picture));

/** Returns the findings of both trials. */
export const judgeOnline = (alone: Trial, together: Trial): Finding[] => {
  if (together.lost) return [...alone.findings, ...together.findings];
  const isBlankAlone = alone.shots.every(isBlank) && !together.shots.every(isBlank);
  const offline = alone.findings.map(finding => {
    const { rule, level, message, runs } = finding;
    const isFault =
      rule === 'picture' ? isBlankAlone && !runs?.[0].endsWith('file') : rule === 'errors' && level === 'failure';
    if (!isFault || together.findings.some(other => other.message === message)) return finding;
    const text = rule === 'picture' ? 'the page is one colour.' : message;
    return { ...finding, ...failure('online', `The game must also work offline, and with no relay: ${text}`) };
  });
  const findings = [...offline, ...together.findings];
  const warn = (message: string): void => void findings.push(warning('online', message));
  if (alone.shots.length > 1 && !isBlankAlone && isStill(alone.shots) && !isStill(together.shots)) {
    warn(
      'With no relay the picture never changes. The game must also work offline, so see that it does not wait for one.',
    );
  }
  const { connected, met, spoke } = together.traffic!;
  if (!connected) warn(`Neither player connected to the relay, so nothing online was checked. ${HINT}`);
  else if (!met) warn(`The two players were never in one room, so no message between them was checked. ${HINT}`);
  else if (!spoke) warn(`The two players met, but neither sent the other a message. ${HINT}`);
  return findings;
};
