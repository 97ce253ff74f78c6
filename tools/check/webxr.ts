// The WebXR category. A first run looks for the way into a session, as a player would. What it did becomes the start of
// a recording, in which a monkey then looks about and works the controllers, and which is judged as any other is.

import type { BrowserName } from '../browser/browsers.ts';
import type { Build } from '../browser/builds.ts';
import { enterSession } from '../browser/headset/controls.ts';
import { shareDrawn } from '../browser/picture.ts';
import { HANDS, HEADSET_BUTTONS, type Input, REST, type Recording, type TimedInput } from '../browser/protocol.ts';
import { seededRandom } from '../browser/random.ts';
import { createRecording } from '../browser/recording.ts';
import { type History, PageLostError } from '../browser/session.ts';
import { type Finding, failure } from './findings.ts';
import { TITLE_TICKS } from './monkey.ts';
import { judgeIncident } from './rules.ts';
import { isBlank, openRun, type Shot, type Stage } from './run.ts';
import { runTrial, type Subject, type Trial } from './trial.ts';

/** The length of the session: half that of the main run, within these. */
const [FEWEST_TICKS, MOST_TICKS] = [40, 600];
/** Ticks after the session, in which the game is flat again. */
const AFTER_TICKS = 10;

/** The history ends where the session began, unless there is a `problem`. */
const findWayIn = async (stage: Stage, build: Build): Promise<History & { problem?: string }> => {
  const session = await openRun(stage, build, { hosting: 'iframe' });
  const { history } = session;
  const give = (...inputs: Input[]): Promise<void> =>
    session.play(
      inputs.map(input => ({ ...input, tick: history.tick })),
      history.tick,
      'none',
    );
  try {
    await session.start();
    await session.play([], TITLE_TICKS, 'none');
    const problem = await enterSession(session, stage.recording, give);
    return { ...history, problem };
  } catch (error) {
    if (!(error instanceof PageLostError)) throw error;
    return { ...history, problem: error.message };
  } finally {
    await session.close();
  }
};

/** It keeps still for the first quarter. In the last, a controller is lost and found, and then the session ends. */
const playInside = (way: History, length: number, conditions: Recording): Recording => {
  const random = seededRandom(~conditions.seed);
  const around = (reach: number): number => Math.round((random() * 2 - 1) * reach * 100) / 100;
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const inputs: TimedInput[] = [];
  const give = (after: number, input: Input): void =>
    void inputs.push({ ...input, tick: way.tick + Math.floor(after) });
  for (let tick = length / 4, turn = 0; tick < length * 0.75; tick += 2 + random() * 10, turn++) {
    const hand = HANDS[turn % 2];
    const button = turn < 2 ? 'trigger' : pick(['trigger', 'squeeze', ...HEADSET_BUTTONS] as const);
    const { x, y, z } = REST[hand];
    const reach = { x: x + around(0.3), y: y + around(0.3), z: z + around(0.2), yaw: around(0.6), pitch: around(0.6) };
    give(tick, { type: 'xrpose', part: hand, ...reach, ticks: 8 });
    give(tick, { type: 'xrpose', part: 'head', x: around(0.2), yaw: around(0.6), pitch: around(0.3), ticks: 8 });
    give(tick, { type: 'xrstick', hand, x: around(1), y: around(1) });
    give(tick, { type: 'xrbutton', hand, button, value: 1 });
    give(tick + 1 + random() * 8, { type: 'xrbutton', hand, button, value: 0 });
  }
  give(length * 0.8, { type: 'xrconnect', hand: 'left', as: 'none' });
  give(length * 0.9, { type: 'xrconnect', hand: 'left', as: 'controller' });
  give(length, { type: 'xrsession', state: 'ended' });
  inputs.sort((a, b) => a.tick - b.tick);
  return createRecording([...way.inputs, ...inputs], way.tick + length + AFTER_TICKS, conditions);
};

const judgeEyes = (shots: Shot[]): string | undefined => {
  const inside = shots.filter(({ headset }) => headset?.inSession);
  if (!inside.length)
    return 'A session began once, but when the same input was played again, it did not begin or soon ended.';
  if (!inside.at(-1)!.headset!.frames) {
    return "The game ran no frame in the session. It must set a baseLayer, and call the session's own requestAnimationFrame.";
  }
  const blank = HANDS.filter((_, half) =>
    inside.every(({ picture }) => isBlank({ drawn: shareDrawn(picture, [half / 2, half / 2 + 0.5]) })),
  );
  if (!blank.length) return undefined;
  const eyes = blank.length > 1 ? 'both eyes are' : `the ${blank[0]} eye is`;
  return `In the session, ${eyes} one colour. A headset shows only what is drawn to the layer's framebuffer, in each view's viewport.`;
};

export const runHeadsetTrial = async (
  name: BrowserName,
  stage: Stage,
  subject: Subject,
  isFirst: boolean,
  onProgress: (stage: string) => void,
): Promise<Trial> => {
  const runs = [`${name} headset`];
  onProgress(`${name}: entering a session`);
  const way = await findWayIn(stage, subject.zip);
  if (way.problem) {
    const already = subject.old && !!(await findWayIn(stage, subject.old)).problem;
    const findings: Finding[] = [
      ...way.incidents.map(incident => ({ ...judgeIncident(incident, undefined), runs })),
      failure('webxr', `No session could be entered. ${way.problem}`, { runs, already }),
    ];
    return { findings, shots: [], referenceShots: [], compared: false, lost: false };
  }
  const length = Math.min(Math.max(stage.recording.ticks >> 1, FEWEST_TICKS), MOST_TICKS);
  const recording = playInside(way, length, stage.recording);
  const shots = [length >> 2, length >> 1, length].map(ticks => way.tick + ticks);
  const trial = await runTrial(name, { ...stage, recording }, subject, shots, isFirst, onProgress, 'headset');
  const problem = !trial.lost && judgeEyes(trial.shots);
  // The eyes are judged one by one, in place of the whole picture.
  const findings = trial.findings.filter(({ rule }) => rule !== 'picture');
  return { ...trial, findings: problem ? [...findings, failure('webxr', problem, { runs })] : findings };
};
