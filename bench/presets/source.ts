// Prints the presets as the source of tools/pack/presets.ts, in the form that the formatter would give it.

import { SYMBOLS } from '../../tools/pack/alphabet.ts';
import type { ModelSettings } from '../../tools/pack/settings.ts';

/** What comes before this line is written by hand, and is kept. */
const FIRST_PRINTED = 'const ALPHABET =';
const SELECTOR_COLUMNS = 100;

const quoted = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

const alphabetText = (alphabet: string, indent: string): string =>
  [0, 1, 2, 3]
    .map(row => `\n${indent}${quoted(alphabet.slice((row * SYMBOLS) / 4, ((row + 1) * SYMBOLS) / 4))}`)
    .join(' +');

const selectorsText = (selectors: string[]): string => {
  const lines: string[] = [];
  for (const word of selectors.map(selector => selector || '-')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && longer.length <= SELECTOR_COLUMNS) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map(line => `\n    ${line}`).join('');
};

const modelText = ({ alphabet, selectors, mixers, parameters }: ModelSettings, shared: string, indent = ''): string =>
  [
    '{',
    `  alphabet:${alphabet === shared ? ' ALPHABET' : alphabetText(alphabet, `${indent}    `)},`,
    `  selectors: list(\`${selectorsText(selectors)}\`),`,
    `  mixers: ${mixers},`,
    '  parameters: {',
    ...Object.entries(parameters).map(([name, value]) => `    ${name}: ${value},`),
    '  },',
    '}',
  ].join(`\n${indent}`);

/** `models` are the general one, the one for our compiler, and then the light ones. */
export const presetsSource = (oldSource: string, [general, compiled, ...light]: ModelSettings[]): string => {
  const start = oldSource.indexOf(FIRST_PRINTED);
  if (start < 0) throw new Error(`The presets file has no line "${FIRST_PRINTED}".`);
  const { alphabet } = general;
  return `${oldSource.slice(0, start)}${FIRST_PRINTED}${alphabetText(alphabet, '  ')};

/** For the output of Terser and its kin, whose variables are small letters in order of frequency. */
const GENERAL: ModelSettings = ${modelText(general, alphabet)};

/** For the output of our own compiler. */
const COMPILED: ModelSettings = ${modelText(compiled, alphabet)};

export const FULL_MODELS = [GENERAL, COMPILED];

/** Quicker to decode and with shorter decoders, quickest first. */
export const LIGHT_MODELS: ModelSettings[] = [
${light.map(model => `  ${modelText(model, alphabet, '  ')},\n`).join('')}];
`;
};
