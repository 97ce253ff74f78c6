// What each character of a page costs under the model, for `pinch3d size`.

import type { Page } from '../shared/page.ts';
import { cutText, spell } from './alphabet.ts';
import { encode } from './model.ts';
import { type Costs, plainPage } from './plain-page.ts';
import { FULL_MODELS } from './presets.ts';
import type { ModelSettings } from './settings.ts';

/**
 * In bits, without the decoder, the zip's headers and other files. Give it the `model` that `packPage` chose. Without
 * one, it takes the model for our compiler's output.
 */
export const measureCosts = (page: Page, { model = FULL_MODELS.at(-1)! }: { model?: ModelSettings } = {}): Costs => {
  const { text, shareCosts } = plainPage(page);
  const spelled = spell(text);
  const cut = cutText(spelled.text, model.alphabet);
  const costs = new Float32Array(spelled.text.length);
  let at = 0;
  encode(cut, model).costs.forEach((bits, position) => {
    const { length } = cut.pieces[cut.symbols[position]];
    costs.fill(bits / length, at, (at += length));
  });
  return shareCosts((start, end) =>
    costs.subarray(spelled.offsets[start], spelled.offsets[end]).reduce((sum, bits) => sum + bits, 0),
  );
};
