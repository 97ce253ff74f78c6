// Words on a texture, for signs. The font is the player's own, so each line is fitted to a width that we choose.

import { svg } from '../tags.ts';

/** Centred lines of text, to add to any recipe. It is never read as markup. Lines part at `\n`, and shrink to fit. */
export const lettering = (text: string, color = '#fff', font = 'serif'): string => {
  const lines = text.split(/\r?\n/);
  const letterWidth = Math.min(440 / Math.max(...lines.map(line => line.length)), 200 / lines.length);
  return lines
    .map(
      (line, index) =>
        svg`<text x="${256 - (line.length * letterWidth) / 2}" y="${256 + (index - lines.length / 2 + 0.75) * letterWidth * 2.2}" textLength="${line.length * letterWidth}" lengthAdjust="spacingAndGlyphs" font-size="${letterWidth * 1.8}" font-family="${font}" fill="${color}">${line.replace(/[<&>]/g, mark => `&#${mark.charCodeAt(0)};`)}</text>`,
    )
    .join('');
};
