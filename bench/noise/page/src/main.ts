// Times one noise texture made both ways, and prints the result. Open it with `pinch3d dev` to measure your own GPU.

import { glsl, noise3, shadeImages } from 'pinch3d';

const SIZE = 512;
const ROUNDS = 3;

const inShader = async (): Promise<Uint8ClampedArray> => {
  const [image] = await shadeImages([glsl`color = vec3(noise(vec3(uv * 8.0, 0.5), 5, 1, 8.0) + 0.5);`], SIZE);
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d')!;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, SIZE, SIZE).data;
};

const inJavaScript = async (): Promise<Uint8ClampedArray> => {
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 4).fill(255);
  for (let at = 0; at < SIZE * SIZE; at++) {
    const x = (((at % SIZE) + 0.5) / SIZE) * 8;
    const y = ((Math.floor(at / SIZE) + 0.5) / SIZE) * 8;
    pixels[at * 4] = pixels[at * 4 + 1] = pixels[at * 4 + 2] = (noise3(x, y, 0.5, 5, 1, 8) + 0.5) * 255;
  }
  return pixels;
};

const time = async (make: () => Promise<Uint8ClampedArray>): Promise<[number, Uint8ClampedArray]> => {
  let best = Infinity;
  let pixels!: Uint8ClampedArray;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    pixels = await make();
    best = Math.min(best, performance.now() - start);
  }
  return [best, pixels];
};

const [shaderMs, shaded] = await time(inShader);
const [scriptMs, computed] = await time(inJavaScript);
const gap = computed.reduce((most, value, at) => Math.max(most, Math.abs(value - shaded[at])), 0);
if (gap > 2) throw new Error(`The two textures differ by up to ${gap} of 255, so they are not the same noise.`);
document.querySelector('pre')!.textContent =
  `${SIZE}x${SIZE}, 5 octaves: shader ${shaderMs.toFixed(0)} ms, JavaScript ${scriptMs.toFixed(0)} ms, ` +
  `${(scriptMs / shaderMs).toFixed(1)} times as fast. Pixels differ by at most ${gap} of 255.`;
