// A stroke font: each glyph is a few lines through the points of a small grid. The HUD draws them and models extrude them.
// It has capitals, digits and some punctuation. Lower case is shown as capitals, and all else as a question mark.

/** A capital's height, in grid units. */
export const CAP_HEIGHT = 6;
/** From one line of text to the next. */
export const LINE_HEIGHT = 10;
/** Between the middles of two letters' nearest strokes. */
export const LETTER_GAP = 2;

/**
 * Spaces part a glyph's strokes. A stroke is points, each two digits: x from the left, and y from the top (0) down to
 * the baseline (6). A point given twice is a dot. A glyph is as wide as its greatest x, so a lone x is an empty width.
 */
const GLYPHS: Record<string, string> = {
  0: '20100105163645413020',
  1: '112026 0646',
  2: '0110304142050646',
  3: '01103041423323 334445361605',
  4: '36300444',
  5: '400003334445361605',
  6: '30100105163645443303',
  7: '004016',
  8: '13020110304142331304051636454433',
  9: '16364541301001021343',
  A: '060110304146 0343',
  B: '06003041423303 3344453606',
  C: '4130100105163645',
  D: '06003041453606',
  E: '40000646 0333',
  F: '400006 0333',
  G: '41301001051636454323',
  H: '0006 4046 0343',
  I: '0006',
  J: '4045361605',
  K: '0006 401346 0313',
  L: '000646',
  M: '0600336066',
  N: '06004640',
  O: '20100105163645413020',
  P: '06003041423303',
  Q: '20100105163645413020 2447',
  R: '06003041423303 2346',
  S: '413010010213334445361605',
  T: '0040 2026',
  U: '000516364540',
  V: '002640',
  W: '0006336660',
  X: '0046 4006',
  Y: '002340 2326',
  Z: '00400646',
  '.': '0606',
  ',': '1607',
  ':': '0202 0505',
  '!': '0004 0606',
  '?': '01103041422324 2626',
  "'": '0001',
  '-': '0333',
  '+': '0343 2125',
  '/': '0630',
  '%': '0640 0101 4545',
  ' ': '1',
};

/** One line of text as strokes, each an x and a y for every point. `width` includes a gap after the last letter. */
export const layOutText = (line: string): { strokes: number[][]; width: number } => {
  const strokes: number[][] = [];
  let width = 0;
  for (const character of line.toUpperCase()) {
    const left = width;
    for (const stroke of (GLYPHS[character] ?? GLYPHS['?']).split(' '))
      strokes.push(
        [...stroke].map((digit, index) => {
          if (index % 2) return +digit;
          width = Math.max(width, left + +digit + LETTER_GAP);
          return left + +digit;
        }),
      );
  }
  return { strokes, width };
};
