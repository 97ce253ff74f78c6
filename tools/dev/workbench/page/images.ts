// Turns textures into pixels, and finds the layers that the project's models are painted with.

import { rasterize } from '../../../../engine/index.ts';
import { element } from '../../../shared/dom.ts';
import { membersOf } from './catalog.ts';
import type { Project } from './project.ts';

/** An SVG recipe, or an image or canvas that the project made itself. */
export type Texture = string | HTMLCanvasElement | HTMLImageElement | ImageBitmap | ImageData;

export interface Picture {
  canvas: HTMLCanvasElement;
  /** From recipe to pixels. */
  ms: number;
}

const SVG_START =
  /^\s*(<!--.*?-->\s*)*<(svg|g|defs|filter|rect|path|circle|ellipse|line|poly\w+|text|pattern|mask|use|image|symbol|clipPath|\w+Gradient)[\s/>]/s;
const IMAGE_TYPE = /^\[object (HTMLCanvasElement|OffscreenCanvas|HTMLImageElement|ImageBitmap|ImageData)\]$/;
const SKY_SIZE = 2048;
const MOST_REMEMBERED = 64;

export const isTexture = (value: unknown): value is Texture =>
  typeof value === 'string'
    ? SVG_START.test(value)
    : // A canvas in the page is the game's screen.
      IMAGE_TYPE.test(Object.prototype.toString.call(value)) && !(value as Node).isConnected;

const paint = async (texture: Texture, size: number): Promise<Picture> => {
  const start = performance.now();
  const image = typeof texture === 'string' ? (await rasterize([texture], size))[0] : texture;
  const canvas = element('canvas', { width: image.width, height: image.height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  if ('data' in image) context.putImageData(image, 0, 0);
  else context.drawImage(image, 0, 0);
  // Browsers put off drawing until the pixels are needed.
  context.getImageData(0, 0, 1, 1);
  return { canvas, ms: performance.now() - start };
};

const remembered = new Map<string, Picture>();

/** A recipe that has not changed is not drawn again. */
export const pictureOf = async (texture: Texture, project: Project): Promise<Picture> => {
  if (typeof texture !== 'string') return paint(texture, 0);
  const size = texture.includes(`width="${SKY_SIZE}"`) ? SKY_SIZE : project.layers.size;
  const key = size + texture;
  const picture = remembered.get(key) ?? (await paint(texture, size));
  remembered.delete(key);
  remembered.set(key, picture);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value!);
  return picture;
};

/** The exports that the game hands to `rasterize`, or failing that the first exported list of textures. */
const findLayers = async (project: Project): Promise<Texture[]> => {
  const all = project.modules.flatMap(({ path, exports }) => exports.map(info => ({ path, ...info })));
  const texturesIn = async ({ path, name, parameters }: (typeof all)[number]): Promise<Texture[]> => {
    const exported = (await project.load(path))[name];
    const value = parameters ? (exported as () => unknown)() : exported;
    return (isTexture(value) ? [value] : membersOf(value).map(([, member]) => member)).filter(isTexture);
  };
  const layers: Texture[] = [];
  for (const info of project.layers.names.flatMap(name => all.find(each => each.name === name) ?? [])) {
    layers.push(...(await texturesIn(info)));
  }
  if (layers.length) return layers;
  for (const info of all.filter(({ parameters }) => !parameters)) {
    const value = await project.load(info.path).then(
      exported => exported[info.name],
      () => undefined,
    );
    if (Array.isArray(value) && value.length && value.every(isTexture)) return value;
  }
  return [];
};

/** The images of the layers in `used`. The rest are left empty, since a texture can take a tenth of a second. */
export const layersOf = async (project: Project, used: Set<number>): Promise<(HTMLCanvasElement | undefined)[]> => {
  const images: (HTMLCanvasElement | undefined)[] = [];
  for (const [layer, texture] of (used.size ? await findLayers(project) : []).entries()) {
    const rename = (error: Error): never => {
      throw new Error(error.message.replace('Texture 0', `Texture ${layer}`));
    };
    images.push(used.has(layer) ? (await pictureOf(texture, project).catch(rename)).canvas : undefined);
  }
  return images;
};
