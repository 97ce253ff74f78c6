// Prints the presets as the source of tools/pack/presets.ts, in the form that the formatter would give it.

import { joinAlphabet, SYMBOLS, splitAlphabet } from '../../tools/pack/alphabet.ts';
import type { ModelSettings, Preset } from '../../tools/pack/settings.ts';

/** What comes before this line is written by hand, and is kept. */
const FIRST_PRINTED = '/** For the output of Terser';
const SELECTOR_COLUMNS = 100;

const quoted = (text: string): string =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

const alphabetText = (alphabet: string): string =>
  [0, 1, 2, 3]
    .map(row => splitAlphabet(alphabet).slice((row * SYMBOLS) / 4, ((row + 1) * SYMBOLS) / 4))
    .map(pieces => `\n    ${quoted(joinAlphabet(pieces))}`)
    .join(' +');

const selectorsText = (selectors: string[], indent = '    '): string => {
  const lines: string[] = [];
  for (const word of selectors.map(selector => selector || '-')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && longer.length <= SELECTOR_COLUMNS) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map(line => `\n${indent}${line}`).join('');
};

const modelText = ({ alphabet, selectors, mixers, parameters }: ModelSettings, shared?: string): string =>
  [
    '{',
    `  alphabet:${alphabet === shared ? ' GENERAL.alphabet' : alphabetText(alphabet)},`,
    `  selectors: list(\`${selectorsText(selectors)}\`),`,
    `  mixers: ${mixers},`,
    '  parameters: {',
    ...Object.entries(parameters).map(([name, value]) => `    ${name}: ${value},`),
    '  },',
    '}',
  ].join('\n');

const FULL = {
  GENERAL: 'For the output of Terser and its kin, whose variables are small letters in order of frequency.',
  COMPILED: "For our compiler's output from other people's code.",
  ENGINE: "For our compiler's output from games on our engine.",
};

/** `presets` are those of `FULL`, in its order. */
export const presetsSource = (oldSource: string, presets: Preset[], light: ModelSettings[]): string => {
  const start = oldSource.indexOf(FIRST_PRINTED);
  if (start < 0) throw new Error(`The presets file has no line that starts "${FIRST_PRINTED}".`);
  const full = Object.entries(FULL).map(([name, about], at) => ({ name, about, ...presets[at] }));
  const lightNames = light.map((_, at) => `LIGHT${at + 1}`);
  const trialsText = ({ trials }: Preset): string =>
    selectorsText(
      trials.map(trial => trial.join('=')),
      '      ',
    );
  return `${oldSource.slice(0, start)}${[
    ...full.map(({ name, about, model }) => `/** ${about} */\nconst ${name}: ModelSettings = ${modelText(model)};`),
    ...light.map(
      (model, at) => `const ${lightNames[at]}: ModelSettings = ${modelText(model, full[0].model.alphabet)};`,
    ),
  ].join('\n\n')}

export const PRESETS: Preset[] = [
${full.map(preset => `  {\n    model: ${preset.name},\n    trials: trials(\`${trialsText(preset)}\`),\n  },`).join('\n')}
];

export const FULL_MODELS = PRESETS.map(({ model }) => model);

/** Quicker to decode and with shorter decoders, quickest first. */
export const LIGHT_MODELS = [${lightNames.join(', ')}];
`;
};
