// What the phone run warns of. A game need not suit phones, so only a blocked request or erased storage fails here.

import { type Incident, PHONE, type PhoneSurvey } from '../browser/protocol.ts';
import { type Finding, warning } from './findings.ts';
import type { PhoneRun } from './phone.ts';
import { judgeIncident } from './rules.ts';

/** Any wider, and text shrinks to under two thirds of its size. */
const WIDEST_LAYOUT = PHONE.width * 1.5;
const SCREEN = { width: PHONE.width * PHONE.density, height: PHONE.height * PHONE.density };
const MOST_SCREENS_IN_A_CANVAS = 2;
const TAG = '<meta name="viewport" content="width=device-width">';
const LOCKS =
  'A touch asked for pointer lock, which stops touch controls from working. ' +
  "Ask for it only in a pointer event whose pointerType is 'mouse'.";

const judgeViewport = ({ layoutWidth, viewportTag }: PhoneSurvey): Finding[] => {
  if (layoutWidth <= WIDEST_LAYOUT) return [];
  const effect = `a phone ${PHONE.width} pixels wide lays the page out at ${layoutWidth} and shrinks it`;
  const message =
    viewportTag === undefined
      ? `There is no viewport tag, so ${effect}. Add ${TAG} to index.html.`
      : `The viewport tag says ${JSON.stringify(viewportTag)}, so ${effect}. Change it to ${TAG}.`;
  return [warning('phone', message)];
};

const judgeCanvas = ({ canvas: { width, height }, layoutWidth }: PhoneSurvey): Finding[] => {
  const screens = (width * height) / (SCREEN.width * SCREEN.height);
  if (screens <= MOST_SCREENS_IN_A_CANVAS) return [];
  const fix = layoutWidth > WIDEST_LAYOUT ? 'Put the viewport tag right, and size' : 'Size';
  const message =
    `A canvas of ${width} by ${height} has ${screens.toFixed(1)} times the pixels of the phone's ${SCREEN.width} by ` +
    `${SCREEN.height} screen, and over ${MOST_SCREENS_IN_A_CANVAS} times only costs speed and memory. ` +
    `${fix} the canvas as its size on the page times Math.min(devicePixelRatio, 2).`;
  return [warning('phone', message)];
};

export const judgePhone = (run: PhoneRun, sourceOf?: (incident: Incident) => string | undefined): Finding[] => {
  const findings = run.incidents.map((incident): Finding => {
    if (incident.kind === 'lock') return warning('phone', LOCKS, { tick: incident.tick });
    const finding = judgeIncident(incident, sourceOf?.(incident));
    return finding.rule === 'errors' ? { ...finding, level: 'warning' } : finding;
  });
  if (run.lost) return [...findings, warning('phone', run.lost)];
  return [...judgeViewport(run.survey!), ...judgeCanvas(run.survey!), ...findings];
};
