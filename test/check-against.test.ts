// @module-tag browser
// `check --against` finds what a new zip does differently, and nothing else. A good game is never failed.

import { checkGame, createRecording, launchBrowser } from 'pinch3d/testing';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { zipBuild } from '../tools/browser/builds.ts';
import { runBuild } from '../tools/check/run.ts';
import { gameZip, MARKUP, page, save, script, zipOf } from './fixtures/check/games.fixture.ts';

let browser;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

const recording = createRecording([{ tick: 3, type: 'keydown', code: 'Space' }], 12, { width: 300, height: 200 });
const check = (target, options = {}) =>
  checkGame(target, { browsers: [browser], recording, phone: false, out: false, ...options });
const zipped = game => zipOf(typeof game === 'string' ? { 'index.html': game } : game);
const compare = (old, fresh) => check(save('new.zip', zipped(fresh)), { against: zipped(old) });
const traced = (game, plan = {}) =>
  runBuild({ browser, recording, timeoutSeconds: 60 }, zipBuild(zipped(game)), {
    trace: true,
    traceContent: true,
    ...plan,
  });
const square = (background, compressionLevel = 9) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .png({ compressionLevel })
    .toBuffer();
const drawsImage = address =>
  page(`if (tick === 2) (window.image = new Image()).src = '${address}';
    if (tick > 4) context.drawImage(image, 220, 0)`);
/** As a packer does it: the page writes itself anew, some time after it has loaded. */
const writtenLater = html => {
  const write = `document.write(${JSON.stringify(html)}); document.close()`;
  return `Loading<script>onload = () => setTimeout(${JSON.stringify(write).replaceAll('</', '<\\/')}, 100)</script>`;
};
const SAME = { failures: [], warnings: [], rules: { same: 'passed' } };

describe('these are not differences', () => {
  test('a page in a subfolder that starts later, with its image compressed anew and moved into it', async () => {
    const old = {
      'my game/index.html': drawsImage('art/red.png'),
      'my game/art/red.png': await square('red', 0),
      '__MACOSX/my game/._index.html': 'junk',
    };
    const address = `data:image/png;base64,${(await square('red')).toString('base64')}`;
    expect(await compare(old, writtenLater(drawsImage(address)))).toMatchObject(SAME);
  });

  test('faults that the old zip has too, though a minifier changed their words', async () => {
    const faulty = name => ({
      'dist/index.html': `${page(`const ${name} = {}; if (tick === 5) ${name}.jump()`)}<img src="gone.png">`,
    });
    const { failures, rules } = await compare(faulty('hero'), faulty('h'));
    expect(rules.same).toBe('passed');
    expect(failures).toMatchObject([
      { rule: 'zip', already: true },
      { rule: 'errors', message: expect.stringContaining('gone.png'), already: true },
      { rule: 'errors', message: 'TypeError: h.jump is not a function', already: true },
    ]);
  });

  test('a fault from file:// that the browser hides in a linked script', async () => {
    const code = `onkeydown = () => {}; const image = new Image(); image.src = 'red.png';
      image.decode().then(() => {
        const context = new OffscreenCanvas(8, 8).getContext('2d');
        context.drawImage(image, 0, 0);
        document.body.append(context.getImageData(0, 0, 8, 8).data.slice(0, 40).join(' '));
      });`;
    const image = { 'red.png': await square('red') };
    const old = { 'index.html': '<body><script src="main.js"></script>', 'main.js': code, ...image };
    const { failures } = await compare(old, { 'index.html': `<body><script>${code}</script>`, ...image });
    expect(failures).toEqual([]);
  });

  test('what the old zip shows against itself', async () => {
    const html = page('if (tick === 4) context.fillText(performance.timeOrigin % 1e4, 0, 120)');
    expect(await compare(html, html)).toMatchObject({
      ok: true,
      rules: { same: 'skipped' },
      warnings: [{ rule: 'same', tick: 4, message: expect.stringContaining('Two runs of the old zip differ') }],
    });
  });
});

describe('these are', () => {
  test('a call that input leads to, before the old zip starts to vary', async () => {
    const game = height =>
      page(`onkeydown = () => context.fillRect(0, 0, 5, ${height});
        if (tick === 9) context.fillText(performance.timeOrigin % 1e4, 0, 120)`);
    const { failures } = await compare(game(1), writtenLater(game(2)));
    const calls = 'old: canvas.fillRect(0, 0, 5, 1)\nnew: canvas.fillRect(0, 0, 5, 2)';
    expect(failures).toMatchObject([{ rule: 'same', message: `They first differ at tick 4, call 1.\n${calls}` }]);
  });

  test('a few pixels of style', async () => {
    const game = colour => `${page()}<div style="width:3px;height:3px;background:${colour}"></div>`;
    expect((await compare(game('red'), game('blue'))).failures).toMatchObject([
      { rule: 'same', message: expect.stringContaining('under 0.1% of the pixels differ') },
    ]);
  });

  test('a new error beside an old one', async () => {
    const fault = "if (tick === 2) throw new Error('old');";
    const { failures } = await compare(page(fault), page(`${fault} if (tick === 3) throw new Error('new')`));
    expect(failures).toMatchObject([
      { rule: 'errors', message: 'Error: old', already: true },
      { rule: 'errors', message: 'Error: new', already: false },
      { rule: 'same', message: 'Only the new zip has this error: Error: new' },
    ]);
  });

  test('a zip that no longer runs from file://', async () => {
    const fresh = { 'index.html': `${MARKUP}<script type="module" src="main.js"></script>`, 'main.js': script() };
    expect((await compare(page(), fresh)).failures).toMatchObject([
      { rule: 'same', message: expect.stringContaining('The old zip runs from file://, and the new one does not') },
    ]);
  });

  test('the content of an image or a sound, the title, speech, a dialog and sessionStorage', async () => {
    const game = async colour => ({
      'index.html': page(`if (tick === 2) new Image().src = 'image.png';
        if (tick === 5) new Audio('sound.wav').play().catch(() => {});
        if (tick === 7) document.title = '${colour}';
        if (tick === 8) speechSynthesis.speak(new SpeechSynthesisUtterance('${colour}'));
        if (tick === 9) alert('${colour}');
        if (tick === 10) sessionStorage.colour = '${colour}';`),
      'image.png': await square(colour),
      'sound.wav': colour,
    });
    const [red, blue] = [await traced(await game('red')), await traced(await game('blue'))];
    expect([...red.hashes.keys()].filter(tick => red.hashes[tick] !== blue.hashes[tick])).toEqual([3, 5, 7, 8, 9, 10]);
  });
});

describe('a good game gets a warning, and passes', () => {
  test('if it is one colour until an input that was not found', async () => {
    const html = "<body><script>onkeydown = ({ code }) => code === 'F7' && document.body.append('Play')</script>";
    expect(await check(gameZip(html))).toMatchObject({
      ok: true,
      warnings: [{ rule: 'picture', message: expect.stringContaining('may be waiting for input') }],
    });
  });

  test('if it works when served and fails only from file://', async () => {
    const files = { 'index.html': `${MARKUP}<script type="module" src="main.js"></script>`, 'main.js': script() };
    const { ok, warnings } = await check(save('game.zip', zipOf(files)));
    expect(ok).toBe(true);
    expect(warnings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['errors', 'picture']));
    for (const { message } of warnings) expect(message).toMatch(/^Only from file:\/\/, and not when served: /);
  });

  test('if it has no icon, or a click opens another site', async () => {
    const html = `${page("onkeydown = () => open('https://example.invalid/')")}<img src="favicon.png">`;
    const { ok, warnings } = await check(gameZip(html));
    expect(ok).toBe(true);
    expect(warnings.map(({ rule }) => rule)).toEqual(['errors', 'requests']);
  });
});

test("an image's `load` comes before the page's, and what the GPU or a device says takes no time", async () => {
  const html = `<script>
    Object.assign(new Image(), { src: 'red.png', onload: () => console.error('image') });
    onload = () => console.error('page');
    navigator.permissions.query({ name: 'camera' }).then(() => console.error('permission'));
    const gl = document.createElement('canvas').getContext('webgl2');
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (gl.clientWaitSync(fence, 0, 0) !== gl.TIMEOUT_EXPIRED) console.error('fence');
  </script><form><input name="email"><input name="name"><input name="address"></form>`;
  const { incidents } = await traced({ 'index.html': html, 'red.png': await square('red') });
  expect(incidents.map(({ message, tick }) => `${message} ${tick}`)).toEqual([
    'fence 0',
    'image 0',
    'page 0',
    'permission 0',
  ]);
});

test('what loads in the background arrives in one tick, and in the order asked for', async () => {
  const html = page(`if (tick === 2) {
    const log = name => () => console.error(name);
    const request = Object.assign(new XMLHttpRequest(), { onload: log('request') });
    request.open('GET', 'empty.js');
    request.send();
    Object.assign(new FileReader(), { onload: log('reader') }).readAsText(new Blob(['text']));
    fetch('empty.js').then(log('fetch'));
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance('a'), { onend: log('speech') }));
  }`);
  const { incidents } = await traced({ 'index.html': html, 'empty.js': ';' });
  expect(incidents.map(({ message, tick }) => `${message} ${tick}`)).toEqual([
    'request 3',
    'reader 3',
    'fetch 3',
    'speech 6',
  ]);
});

test.each([
  [{ 'notes.txt': '' }, 'has no page to compare with'],
  [{ 'a/index.html': '', 'b/index.html': '' }, 'both a/index.html and b/index.html could be its page'],
])('an old zip of %j is refused', async (files, cause) => {
  await expect(compare(files, page())).rejects.toThrow(cause);
});
