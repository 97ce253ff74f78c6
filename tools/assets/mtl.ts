// Reads an OBJ's .mtl file: the diffuse colour (Kd), its texture (map_Kd) with that texture's options, and metalness (Pm).

import { posix } from 'node:path';
import { clamp } from '../../engine/math/scalar.ts';
import type { Pixels } from '../shared/pixels.ts';
import type { ModelSource } from './model-mesh.ts';
import { clamping, readPalette, repeating, sampleTriangle } from './model-palette.ts';
import { type Statement, statementsOf } from './obj-statements.ts';

/** The words that follow each option. */
type MapOptions = Record<string, string[] | undefined>;

interface TextureMap {
  palette: Pixels;
  options: MapOptions;
}

export interface Material {
  color: number[];
  metalness: number;
  map?: TextureMap;
}

export const plain = (): Material => ({ color: [1, 1, 1], metalness: 0 });

/** The most numbers that each takes. All but the first may be left out. */
const NUMBER_OPTIONS: Record<string, number> = {
  '-o': 3,
  '-s': 3,
  '-t': 3,
  '-mm': 2,
  '-bm': 1,
  '-boost': 1,
  '-texres': 1,
};
const SWITCHES = ['-blendu', '-blendv', '-cc', '-clamp'];
const WORD_OPTIONS = ['-imfchan', '-type', '-colorspace'];

/** Options come first, and all that is left is the file's name, spaces included. */
const splitOptions = (
  { keyword, words, rest, fail }: Statement,
  leaveOut: ModelSource['leaveOut'],
): { options: MapOptions; file: string } => {
  const options: MapOptions = {};
  let at = 0;
  // The last word always belongs to the name, even if it looks like a number or an option.
  const last = words.length - 1;
  while (at < last && words[at].startsWith('-')) {
    const option = words[at++].toLowerCase();
    const values: string[] = (options[option] = []);
    if (NUMBER_OPTIONS[option]) {
      while (at < last && values.length < NUMBER_OPTIONS[option] && Number.isFinite(Number(words[at])))
        values.push(words[at++]);
      if (!values.length) fail(`${option} needs a number, such as 1.5, and then the file's name.`);
    } else if (SWITCHES.includes(option)) {
      values.push(words[at++].toLowerCase());
      if (!/^(on|off)$/.test(values[0])) fail(`${option} needs on or off, and then the file's name.`);
    } else if (WORD_OPTIONS.includes(option)) values.push(words[at++]);
    else {
      leaveOut(`the unknown ${keyword} option ${option}`);
      while (at < last && /^(on|off|-?[\d.]+)$/i.test(words[at])) at++;
    }
  }
  const file = rest.replace(new RegExp(`^(\\S+\\s*){${at}}`), '').replace(/^"(.*)"$/, '$1');
  if (!file) fail(`${keyword} names no file. Is the file truncated?`);
  return { options, file: file.replaceAll('\\', '/') };
};

export const readMaterials = async (
  name: string,
  { readBeside, leaveOut }: ModelSource,
  materials: Map<string, Material>,
): Promise<void> => {
  let material = plain();
  for (const statement of statementsOf(readBeside(name), `${name}, `)) {
    const { keyword, words, rest, numbers } = statement;
    const key = keyword.toLowerCase();
    if (key === 'newmtl') materials.set(rest, (material = plain()));
    else if (key === 'kd') material.color = [0, 1, 2].map(channel => numbers(1)[channel] ?? numbers(1)[0]);
    else if (key === 'pm') material.metalness = numbers(1)[0];
    else if (key === 'd' && Number(words[0]) < 1) leaveOut('transparency');
    else if (key === 'ke' && words.some(Number)) leaveOut('emission');
    else if (key === 'map_kd') {
      const { options, file } = splitOptions(statement, leaveOut);
      if (options['-t']?.some(Number)) leaveOut('texture turbulence');
      const bytes = readBeside(/^(\/|\w+:)/.test(file) ? file : posix.join(posix.dirname(name), file));
      material.map = { palette: await readPalette(bytes, file), options };
    } else if (/^(map_|bump|norm|disp)/.test(key)) leaveOut(`the ${keyword} texture`);
  }
};

/** `uvs` are as the OBJ has them, from the bottom left. They are scaled first, and then offset. */
export const sampleMap = ({ palette, options }: TextureMap, uvs: number[][]): ReturnType<typeof sampleTriangle> => {
  const numbers = (option: string): number[] => options[option]?.map(Number) ?? [];
  const [scaleU = 1, scaleV = 1] = numbers('-s');
  const [offsetU = 0, offsetV = 0] = numbers('-o');
  const [base = 0, gain = 1] = numbers('-mm');
  const wrap = options['-clamp']?.[0] === 'on' ? clamping : repeating;
  const placed = uvs.map(([u, v = 0]) => [u * scaleU + offsetU, 1 - (v * scaleV + offsetV)]);
  const { colors, losesDetail } = sampleTriangle(palette, placed, wrap, wrap);
  return { colors: colors.map(color => color.map(value => clamp(base + gain * value, 0, 1))), losesDetail };
};
