// What each character of a page costs under the model, for `pinch3d size`.

import { spell, toSymbols } from './alphabet.ts';
import { encode } from './model.ts';
import type { Page } from './page.ts';
import { plainPage } from './plain-page.ts';
import { FULL_MODELS } from './presets.ts';
import type { ModelSettings } from './settings.ts';

/** All in bits. The decoder, the zip's headers and other files are not counted. */
export interface Costs {
  /** One for each UTF-16 unit of the page's script. */
  script: Float64Array;
  markup: number;
  /** The doctype and the script's tags. */
  shell: number;
}

/** Give it the `model` that `packPage` chose. Without one, it takes the model for our compiler's output. */
export const measureCosts = (page: Page, { model = FULL_MODELS.at(-1)! }: { model?: ModelSettings } = {}): Costs => {
  const { text, markup, scriptOffsets } = plainPage(page.markup, page.script);
  const spelled = spell(text);
  const { costs } = encode(toSymbols(spelled.text, model.alphabet), model);
  const between = (start: number, end: number): number =>
    costs.subarray(spelled.offsets[start], spelled.offsets[end]).reduce((sum, bits) => sum + bits, 0);
  return {
    script: new Float64Array(page.script.length).map((_, at) => between(scriptOffsets[at], scriptOffsets[at + 1])),
    markup: between(markup.start, markup.end),
    shell:
      between(0, markup.start) + between(markup.end, scriptOffsets[0]) + between(scriptOffsets.at(-1)!, text.length),
  };
};
