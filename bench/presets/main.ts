// `npm run presets`: trains the packer's built-in models, and reports what they make of each program in the corpus.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Option, program } from 'commander';
import { wholeNumber } from '../../tools/cli/report.ts';
import { estimateModelPage } from '../../tools/pack/model-page.ts';
import { FULL_MODELS, LIGHT_MODELS } from '../../tools/pack/presets.ts';
import type { ModelSettings } from '../../tools/pack/settings.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { readText } from '../../tools/shared/text.ts';
import { climb } from './climb.ts';
import { CORPORA, type Corpus, type Sample } from './corpus.ts';
import { plainModel } from './plain.ts';
import { presetsSource } from './source.ts';

interface Preset {
  name: string;
  committed: ModelSettings;
  corpus: Corpus;
}

const FILE = 'tools/pack/presets.ts';
const PRESETS: Preset[] = [
  { name: 'general', committed: FULL_MODELS[0], corpus: CORPORA.general },
  { name: 'compiled', committed: FULL_MODELS[1], corpus: CORPORA.compiled },
  ...LIGHT_MODELS.map((committed, index) => ({ name: `light${index + 1}`, committed, corpus: CORPORA.light })),
];

const { steps, seed, from, only, write } = program
  .name('npm run presets --')
  .option('--steps <count>', 'how many moves to try on each preset', wholeNumber, 100)
  .option('--seed <number>', 'decides which moves are tried', wholeNumber, 1)
  .addOption(new Option('--from <start>', 'where to start').choices(['committed', 'plain']).default('committed'))
  .addOption(new Option('--only <presets...>', 'leave the others as they are').choices(PRESETS.map(({ name }) => name)))
  .option('--write', `save the result in ${FILE}`)
  .parse()
  .opts<{ steps: number; seed: number; from: 'committed' | 'plain'; only?: string[]; write?: boolean }>();

/** One after another, since a compilation takes much memory. */
const textsOf = async (samples: Sample[]): Promise<string[]> => {
  const texts: string[] = [];
  for (const { text } of samples) texts.push(await text());
  return texts;
};

const report = async (title: string, samples: Sample[], models: Record<string, ModelSettings>): Promise<void> => {
  const texts = await textsOf(samples);
  const distinct = [...new Set(Object.values(models))];
  const sizes = new Map(distinct.map(model => [model, texts.map(text => Math.round(estimateModelPage(text, model)))]));
  const row = (pick: (sizes: number[]) => number) =>
    Object.fromEntries(Object.entries(models).map(([column, model]) => [column, pick(sizes.get(model)!)]));
  console.log(`${title}, in estimated bytes:`);
  console.table({
    ...Object.fromEntries(samples.map(({ name }, index) => [name, row(each => each[index])])),
    total: row(each => each.reduce((sum, bytes) => sum + bytes)),
  });
};

const train = async ({ name, committed, corpus }: Preset): Promise<ModelSettings> => {
  const start = from === 'plain' ? plainModel(committed) : committed;
  const onGain = (step: number, bytes: number): void => console.log(`${name}, step ${step}: ${bytes.toFixed(1)} bytes`);
  const trained = climb(start, await textsOf(corpus.training), { steps, seed, onGain });
  const models = { committed, [from]: start, trained };
  await report(`${name} on its training set`, corpus.training, models);
  await report(`${name} on its held-out set`, corpus.heldOut, models);
  return trained;
};

const models: ModelSettings[] = [];
for (const preset of PRESETS)
  models.push(only?.includes(preset.name) === false ? preset.committed : await train(preset));

const path = join(packageRoot, FILE);
if (write) writeFileSync(path, presetsSource(readText(path), models));
console.log(
  write
    ? `Wrote ${FILE}. If it changed, so do the zips: run \`npm run prices\`.`
    : 'Nothing was saved. Add --write to save.',
);
