// A texture recipe is the inside of an <svg> element, drawn on a square whose units are pixels.

import { DEV } from '../dev.ts';
import { svg } from '../tags.ts';

const explainFailure = (markup: string, layer: number): Error => {
  const problem = new DOMParser().parseFromString(markup, 'image/svg+xml').querySelector('parsererror');
  const cause = (problem?.querySelector('div') ?? problem)?.textContent?.split('\n')[0];
  return new Error(
    `Texture ${layer} is not well-formed SVG: ${cause}. Close each tag and quote each value.\n\n${markup}`,
  );
};

/** Turns recipes into images, `size` pixels square. */
export const rasterize = (recipes: string[], size = 512): Promise<HTMLImageElement[]> =>
  Promise.all(
    recipes.map(async (recipe, layer) => {
      const image = new Image();
      const markup = svg`<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${recipe}</svg>`;
      // Unlike a blob URL, a data URL does not taint the image on a page opened from a file.
      image.src = 'data:image/svg+xml,' + encodeURIComponent(markup);
      if (DEV) await image.decode().catch(() => Promise.reject(explainFailure(markup, layer)));
      else await image.decode();
      return image;
    }),
  );
