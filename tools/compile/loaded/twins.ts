// Vite moves a file that the markup names to the top of the zip. If a script loads it too, it would ship twice.

import { applyEdits, elementsOf } from '../elements.ts';

/** The page with each attribute that is `moved` changed to `original`. Undefined if anything else may use `moved`. */
export const pointAtOriginal = (
  html: string,
  moved: string,
  original: string,
  others: string[],
): string | undefined => {
  const edits = elementsOf(html).flatMap(({ attrs, sourceCodeLocation }) =>
    attrs.flatMap(({ name, value }) => {
      const place = value === moved && sourceCodeLocation?.attrs?.[name];
      return place ? { start: place.startOffset, end: place.endOffset, text: `${name}="${encodeURI(original)}"` } : [];
    }),
  );
  const changed = applyEdits(html, edits);
  const isUsed = [changed, ...others].some(text => text.replaceAll(encodeURI(original), '').includes(moved));
  return isUsed ? undefined : changed;
};
