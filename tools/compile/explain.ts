// Says what the compiler did with a property name, and why.

import { optimizePrepared } from './emit.ts';
import { resolveKnobs, type SavedKnobs } from './knobs.ts';
import type { Prepared } from './prepared.ts';
import { placeOf } from './prepared.ts';
import { parseModule, parseScript } from './syntax/text.ts';
import { contains, nameOf } from './syntax/tree.ts';

export interface Explanation {
  name: string;
  /** The short name, if some of its uses got one. */
  renamedTo?: string;
  /** For the uses that keep the name: one of them, the cause, and where the cause lies. */
  kept: { use?: string; cause: string; place?: string }[];
  /** The same as sentences. */
  lines: string[];
}

const REASONS_SHOWN = 10;

const explainIn = (prepared: Prepared, name: string, knobs?: SavedKnobs): Explanation & { isUse?: boolean } => {
  const result = optimizePrepared(prepared, resolveKnobs(knobs));
  if (typeof result === 'string') {
    return { name, kept: [{ cause: result }], lines: [`${name} is kept, like every property, because ${result}.`] };
  }
  const byCause = new Map<string, Explanation['kept'][number]>();
  for (const family of result.families) {
    if (family.name !== name || !family.kept || !family.nodes.length) continue;
    const { cause, node } = family.kept;
    const place = placeOf(prepared, node);
    byCause.set(`${cause} ${place}`, { use: placeOf(prepared, family.nodes[0]), cause, place });
  }
  const kept = [...byCause.values()];
  const renamedTo = result.renamed.get(name);
  const lines = kept
    .slice(0, REASONS_SHOWN)
    .map(
      ({ use, cause, place }) =>
        `${name} is kept${use ? ` at ${use}` : ''}, because ${cause}${place && place !== use ? ` (${place})` : ''}.`,
    );
  if (kept.length > REASONS_SHOWN) lines.push(`It is kept for ${kept.length - REASONS_SHOWN} more reasons.`);
  if (renamedTo) lines.push(`${name} is renamed to ${renamedTo}${kept.length ? ' everywhere else' : ''}.`);
  if (result.globals.has(name)) {
    const fate = result.globals.get(name)
      ? 'keeps its name, since other code may use that'
      : 'gets a short name, or is left out';
    lines.push(`The global ${name} ${fate}.`);
  }
  if (lines.length) return { name, renamedTo, kept, lines };

  const programs = prepared.joined ? [prepared.joined.code].flat().map(parseScript) : [parseModule(prepared.code)];
  const isUse = programs.some(program => contains(program, node => 'computed' in node && nameOf(node) === name));
  const verdict = !isUse
    ? 'is not a property in any code that the game uses'
    : result.families.some(family => family.name === name && family.nodes.length)
      ? 'is already as short as a name can be'
      : 'is not in the build: it is never read, is always the same, or became a variable';
  return { name, kept, lines: [`${name} ${verdict}.`], isUse };
};

/** A page's classic scripts are a program apart from its bundle, so a name may have two fates. */
export const explainName = (prepared: Prepared, name: string, knobs?: SavedKnobs): Explanation => {
  const all = [prepared, prepared.classic ?? []].flat().map(each => explainIn(each, name, knobs));
  const using = all.filter(({ isUse }) => isUse !== false);
  return {
    name,
    renamedTo: using.find(({ renamedTo }) => renamedTo)?.renamedTo,
    kept: using.flatMap(({ kept }) => kept),
    lines: using.length ? using.flatMap(({ lines }) => lines) : all[0].lines,
  };
};
