// `npm run presets`: trains the packer's built-in models, and reports what they make of each program in the corpus.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Option, program } from 'commander';
import { wholeNumber } from '../../tools/cli/report.ts';
import { estimateModelPage } from '../../tools/pack/model-page.ts';
import { LIGHT_MODELS, PRESETS } from '../../tools/pack/presets.ts';
import type { ModelSettings, Preset } from '../../tools/pack/settings.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { readText } from '../../tools/shared/text.ts';
import { chooseTrials, climb } from './climb.ts';
import { corpora } from './corpus.ts';
import { plainModel } from './plain.ts';
import type { Corpus, Sample } from './sample.ts';
import { presetsSource } from './source.ts';

interface Options {
  steps: number;
  seed: number;
  from: 'committed' | 'plain';
  only?: string[];
  entries?: string;
  write?: boolean;
}

const FILE = 'tools/pack/presets.ts';
const FULL_NAMES = ['general', 'compiled', 'engine'] as const;
const LIGHT_NAMES = LIGHT_MODELS.map((_, index) => `light${index + 1}`);

const { steps, seed, from, only, entries, write } = program
  .name('npm run presets --')
  .option('--steps <count>', 'how many moves to try on each preset', wholeNumber, 100)
  .option('--seed <number>', 'decides which moves are tried', wholeNumber, 1)
  .addOption(new Option('--from <start>', 'where to start').choices(['committed', 'plain']).default('committed'))
  .addOption(new Option('--only <presets...>', 'leave the others as they are').choices([...FULL_NAMES, ...LIGHT_NAMES]))
  .option('--entries <folder>', "also use the zips of other people's entries in this folder")
  .option('--write', `save the result in ${FILE}`)
  .parse()
  .opts<Options>();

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

const corpus = corpora(entries);

const train = async (name: string, committed: ModelSettings, { training, heldOut }: Corpus): Promise<ModelSettings> => {
  if (only && !only.includes(name)) return committed;
  const start = from === 'plain' ? plainModel(committed) : committed;
  const onGain = (step: number, bytes: number): void => console.log(`${name}, step ${step}: ${bytes.toFixed(1)} bytes`);
  const trained = climb(start, await textsOf(training), { steps, seed, onGain });
  const models = { committed, [from]: start, trained };
  await report(`${name} on its training set`, training, models);
  await report(`${name} on its held-out set`, heldOut, models);
  return trained;
};

const presets: Preset[] = [];
for (const [at, name] of FULL_NAMES.entries()) {
  const model = await train(name, PRESETS[at].model, corpus[name]);
  const texts = only && !only.includes(name) ? undefined : await textsOf(corpus[name].training);
  const { trials } = PRESETS[at];
  presets.push({ model, trials: texts ? chooseTrials(model, trials, texts, { steps, seed }) : trials });
}
const light: ModelSettings[] = [];
for (const [at, name] of LIGHT_NAMES.entries()) light.push(await train(name, LIGHT_MODELS[at], corpus.light));

const path = join(packageRoot, FILE);
if (write) writeFileSync(path, presetsSource(readText(path), presets, light));
console.log(
  write
    ? `Wrote ${FILE}. If it changed, so do the zips: run \`npm run prices\`.`
    : 'Nothing was saved. Add --write to save.',
);
