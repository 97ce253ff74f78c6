// @module-tag browser
// Imported images in a zip that is unpacked and opened from `file://`.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { buildProject } from '../tools/build/project.ts';
import { temporaryFolder } from './support/project.ts';

const PAGE = '<!doctype html><script type="module" src="main.js"></script>';
const picture = background =>
  sharp({ create: { width: 1, height: 1, channels: 3, background } })
    .png()
    .toBuffer();
const build = files => buildProject(temporaryFolder({ 'index.html': PAGE, ...files }), { quick: true, write: false });

const UPLOADING = `
  import red from './red dot.png';
  import green from './green.svg';

  const gl = document.createElement('canvas').getContext('webgl2');
  const colourOf = async address => {
    const image = new Image();
    image.src = address;
    await image.decode();
    const [texture, pixel] = [gl.createTexture(), new Uint8Array(4)];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return pixel.join();
  };
  const blue = new URL('./blue.png', import.meta.url).href;
  window.colours = Promise.all([red, green, blue].map(colourOf)).catch(String);`;

test.each(['chromium', 'firefox'] as const)('texImage2D takes them in %s', async name => {
  const { zip } = await build({
    'main.js': UPLOADING,
    'red dot.png': await picture('#f00'),
    'green.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">\r\n<title>Grün's</title><rect width="100%" height="1" fill="#0f0"/></svg>`,
    'blue.png': await picture('#00f'),
  });
  const files = unzipSync(zip);
  const browser = await launchBrowser(name);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(temporaryFolder(files), 'index.html')).href);
  expect(await page.evaluate('colours')).toEqual(['255,0,0,255', '0,255,0,255', '0,0,255,255']);
  expect(Object.keys(files)).toEqual(['index.html']);
});

test('an image stays a file in a game that reads no pixels', async () => {
  const { page } = await build({ 'main.js': `import dot from './a dot.png'; show(dot);`, 'a dot.png': 'dot' });
  expect([Object.keys(page.files), page.script]).toEqual([['a dot.png'], expect.stringContaining('a%20dot.png')]);
});

test('an image is a file as well for a style sheet or a worker, and only a file if it is large', async () => {
  const { page, warnings } = await build({
    'main.js': `import './look.css'; import Job from './job.js?worker';
      import wall from './wall.png'; import map from './map.png'; import sky from './sky.png';
      gl.texImage2D(wall, map, sky, new Job());`,
    'look.css': 'body { background: url(wall.png) }',
    'job.js': `import map from './map.png'; fetch(map);`,
    'wall.png': 'wall',
    'map.png': 'map',
    'sky.png': Buffer.alloc(100_001),
  });
  expect(Object.keys(page.files).sort()).toEqual(['job.js', 'map.png', 'sky.png', 'wall.png']);
  expect(page.script).toContain(`data:image/png;base64,${btoa('wall')}`);
  expect(String(page.files['job.js'])).toContain('"map.png"');
  expect(warnings).toEqual([expect.stringMatching(/^sky\.png is over 100,000 bytes/)]);
});
