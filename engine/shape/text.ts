// The stroke font as a solid: a bar with rounded ends for each straight piece. Bars overlap, so it cannot be carved.

import { check, DEV } from '../dev.ts';
import { CAP_HEIGHT, LETTER_GAP, LINE_HEIGHT, layOutText } from '../math/font.ts';
import { cube } from './cube.ts';
import { Shape } from './shape.ts';

/**
 * Centred lines of text that face +Z, about the origin, with capitals 1 high between the middles of their strokes.
 * `depth` is the thickness along Z, and `weight` the width of a stroke.
 */
export const textShape = (text: string, depth = 0.2, weight = 0.2): Shape => {
  if (DEV) {
    check(typeof text === 'string', `textShape got ${text}, which is not a string. Put a number in a template string.`);
    check(depth > 0 && weight > 0, `textShape got a depth of ${depth} and a weight of ${weight}. Give both above 0.`);
  }
  const shape = new Shape([], []);
  text.split('\n').forEach((line, row, lines) => {
    const { strokes, width } = layOutText(line);
    const top = CAP_HEIGHT / 2 + ((lines.length - 1) / 2 - row) * LINE_HEIGHT;
    for (const stroke of strokes)
      for (let at = 2; at < stroke.length; at += 2) {
        const across = stroke[at - 2] - stroke[at];
        const up = stroke[at + 1] - stroke[at - 1];
        shape.merge(
          // An octagon, whose corners lie a little further out than its sides.
          cube(1, 2, depth * CAP_HEIGHT, 1, 3, 1)
            .cylindrify(weight * CAP_HEIGHT * 0.55, 'z')
            .select(vertex => vertex.x > 0)
            .move(Math.hypot(across, up), 0, 0)
            .all()
            .rotate(0, 0, Math.atan2(up, across))
            .move(stroke[at] - (width - LETTER_GAP) / 2, top - stroke[at + 1], 0),
        );
      }
  });
  return shape.scale(1 / CAP_HEIGHT);
};
