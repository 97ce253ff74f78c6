import { check, DEV } from '../dev.ts';
import { glsl } from '../tags.ts';
import type { Feature } from './types.ts';

export type TextureImage = HTMLImageElement | HTMLCanvasElement | ImageBitmap | ImageData;

/** The layers that `paint` refers to, as one repeating, mipmapped texture array on unit 0. All have one size. */
export const textures = (images: TextureImage[]): Feature => ({
  declarations: glsl`uniform highp sampler2DArray layers;`,
  surface: glsl`albedo *= mix(vec4(1), texture(layers, uv), step(-0.5, uv.z));`,
  setup: ({ gl }) => {
    if (DEV) {
      check(images.length, 'textures needs at least one image.');
      for (const [layer, image] of images.entries()) {
        check(
          image?.width,
          `Texture ${layer} is not a loaded image. Pass what \`await rasterize([...])\` gives, or a canvas.`,
        );
        const same = image.width === images[0].width && image.height === images[0].height;
        check(
          same,
          `Texture ${layer} is ${image.width}x${image.height}. Make it ${images[0].width}x${images[0].height}, like texture 0.`,
        );
      }
    }
    const { width, height } = images[0];
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, gl.createTexture());
    gl.texImage3D(gl.TEXTURE_2D_ARRAY, 0, gl.RGBA, width, height, images.length, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    images.forEach((image, layer) =>
      gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, layer, width, height, 1, gl.RGBA, gl.UNSIGNED_BYTE, image),
    );
    gl.texParameteri(gl.TEXTURE_2D_ARRAY, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
  },
});
