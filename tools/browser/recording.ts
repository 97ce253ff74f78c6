// The recording file: JSON with one input on each line. People edit these by hand, so each field is checked.

import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../shared/errors.ts';
import { decodeText } from '../shared/text.ts';
import {
  type Conditions,
  HANDS,
  HEADSET_BUTTONS,
  HELD,
  type HeadsetOptions,
  type Input,
  type Recording,
  SESSION_STATES,
  TICKS_PER_SECOND,
  type TimedInput,
} from './protocol.ts';

export const MOST_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND;
export const MOST_RECORDING_BYTES = 64 * 2 ** 20;
const DEFAULTS: Conditions = { seed: 1, width: 800, height: 500, touch: false, storage: {} };

type Rule = [description: string, holds: (value: unknown) => boolean];

const whole = (least: number, most: number): Rule => [
  `a whole number from ${least} to ${most}`,
  value => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
];
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);
const NUMBER: Rule = ['a number', Number.isFinite];
const NUMBERS: Rule = ['a list of numbers', value => Array.isArray(value) && value.every(Number.isFinite)];
const BOOLEAN: Rule = ['true or false', value => typeof value === 'boolean'];
const between = (least: number, most: number): Rule => [
  `a number from ${least} to ${most}`,
  value => typeof value === 'number' && value >= least && value <= most,
];
const oneOf = (names: readonly string[]): Rule => [
  `one of ${names.join(', ')}`,
  name => names.includes(name as string),
];
const optional = ([description, holds]: Rule): Rule => [description, value => value === undefined || holds(value)];
const POSE = Object.fromEntries(['x', 'y', 'z', 'yaw', 'pitch', 'roll'].map(name => [name, optional(NUMBER)]));
const POINT = { x: NUMBER, y: NUMBER };
const FINGER = whole(0, 2 ** 31);
const KEY_CODE = /^(Key[A-Z]|(?!Key.$)[A-Z][a-z]\w*|F\d+|OS\w+)$/;
const KEY: Record<string, Rule> = {
  code: ['a key code such as "KeyW", "Space" or "ArrowUp"', value => typeof value === 'string' && KEY_CODE.test(value)],
  key: optional(['text', value => typeof value === 'string']),
};
const INPUT_FIELDS: Record<Input['type'], Record<string, Rule>> = {
  keydown: KEY,
  keyup: KEY,
  mousemove: POINT,
  look: POINT,
  mousedown: { button: whole(0, 4) },
  mouseup: { button: whole(0, 4) },
  wheel: POINT,
  touchstart: { id: FINGER, ...POINT },
  touchmove: { id: FINGER, ...POINT },
  touchend: { id: FINGER },
  gamepad: { axes: NUMBERS, buttons: NUMBERS },
  unplug: {},
  blur: {},
  focus: {},
  unlock: {},
  xrpose: { part: oneOf(['head', ...HANDS]), ticks: optional(whole(0, MOST_TICKS)), ...POSE },
  xrbutton: { hand: oneOf(HANDS), button: oneOf(HEADSET_BUTTONS), value: between(0, 1) },
  xrstick: { hand: oneOf(HANDS), x: between(-1, 1), y: between(-1, 1) },
  xrconnect: { hand: oneOf(HANDS), as: oneOf(HELD) },
  xrsession: { state: oneOf(SESSION_STATES) },
  xrpermission: { granted: BOOLEAN },
};
const HEADSET_FIELDS: Record<keyof HeadsetOptions, Rule> = {
  rate: optional(whole(TICKS_PER_SECOND, 240)),
  eyeDistance: optional(between(0, 10)),
  skew: optional(between(-1, 1)),
  pageFrames: optional(BOOLEAN),
};
const HEADER_FIELDS: Record<string, Rule> = {
  seed: whole(0, 2 ** 32 - 1),
  width: whole(1, 8192),
  height: whole(1, 8192),
  ticks: whole(0, MOST_TICKS),
  touch: BOOLEAN,
  storage: [
    'an object of strings',
    value => isObject(value) && Object.values(value).every(each => typeof each === 'string'),
  ],
  inputs: ['a list', Array.isArray],
};

const checkFields = (object: Record<string, unknown>, rules: Record<string, Rule>, where: string): void => {
  for (const [name, [description, holds]] of Object.entries(rules)) {
    if (holds(object[name])) continue;
    const found = JSON.stringify(object[name])?.slice(0, 60) ?? 'missing';
    throw new UserError(`${where}: "${name}" must be ${description}, but is ${found}.`);
  }
};

export const checkInput = (input: unknown, where: string): void => {
  const fields = isObject(input) ? input : {};
  checkFields(fields, { type: oneOf(Object.keys(INPUT_FIELDS)) }, where);
  checkFields(fields, INPUT_FIELDS[fields.type as Input['type']], where);
};

export const checkHeadset = (options: HeadsetOptions): void =>
  checkFields({ ...options }, HEADSET_FIELDS, 'The headset');

const checkRecording = (recording: Recording, label: string): Recording => {
  checkFields({ ...recording }, HEADER_FIELDS, label);
  recording.inputs.forEach((input, index) => {
    const where = `${label}, input ${index + 1}`;
    checkInput(input, where);
    checkFields(input, { tick: whole(recording.inputs[index - 1]?.tick ?? 0, recording.ticks) }, where);
  });
  return recording;
};

export const conditionsOf = ({ seed, width, height, touch, storage }: Conditions): Conditions => ({
  seed,
  width,
  height,
  touch,
  storage,
});

/** A recording of `inputs` that lasts `ticks` ticks, such as a bot makes by playing a game's rules in Node. */
export const createRecording = (
  inputs: TimedInput[],
  ticks: number,
  conditions: Partial<Conditions> = {},
): Recording => {
  const given = Object.keys(DEFAULTS).map(name => [name, conditions[name as 'seed'] ?? DEFAULTS[name as 'seed']]);
  const header = { format: 'pinch3d-recording', version: 1, ...Object.fromEntries(given) };
  return checkRecording({ ...header, ticks, inputs }, 'The recording');
};

/** `label` names the recording in messages. */
export const parseRecording = (text: string, label: string): Recording => {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${label} is not JSON: ${(error as Error).message}`);
  }
  if (!isObject(parsed) || parsed.format !== 'pinch3d-recording') {
    throw new UserError(`${label} is not a pinch3d recording. Make one by pressing F8 in \`pinch3d dev\`.`);
  }
  if (parsed.version !== 1) {
    throw new UserError(`${label} has version ${JSON.stringify(parsed.version)}, and this pinch3d reads version 1.`);
  }
  const known = ['format', 'version', ...Object.keys(HEADER_FIELDS)];
  const unknown = Object.keys(parsed).find(name => !known.includes(name));
  if (unknown) throw new UserError(`${label} has an unknown field, "${unknown}". It may have: ${known.join(', ')}.`);
  return checkRecording({ format: parsed.format, version: 1, ...DEFAULTS, ...parsed } as Recording, label);
};

export const readRecording = (path: string): Recording => {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`There is no recording at ${path}.`);
  if (stats.size > MOST_RECORDING_BYTES) {
    throw new UserError(`${path} is larger than the limit of ${MOST_RECORDING_BYTES / 2 ** 20} MiB for a recording.`);
  }
  return parseRecording(decodeText(readFileSync(path), path), path);
};

export const formatRecording = ({ inputs, ...header }: Recording): string => {
  const lines = inputs.map(({ tick, ...input }) => `\n    ${JSON.stringify({ tick, ...input })}`);
  return `${JSON.stringify(header, null, 2).slice(0, -2)},\n  "inputs": [${lines.join(',')}\n  ]\n}\n`;
};
