// @module-tag browser
// Deliberately faulty games, each of which must fail for its own reason and no other.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { checkGame, createRecording, launchBrowser } from 'pinch3d/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { zipBuild } from '../tools/browser/builds.ts';
import { runBuild } from '../tools/check/run.ts';
import { gameZip, MARKUP, page, project, save, zipOf } from './fixtures/check/games.fixture.ts';

let chromium;
let firefox;
beforeAll(async () => {
  [chromium, firefox] = await Promise.all([launchBrowser('chromium'), launchBrowser('firefox')]);
});
afterAll(() => Promise.all([chromium?.close(), firefox?.close()]));

const recording = createRecording([], 12, { width: 400, height: 250 });
const check = (target, options = {}) =>
  checkGame(target, { browsers: [chromium], recording, phone: false, out: false, ...options });
const failed = report => Object.keys(report.rules).filter(rule => report.rules[rule] === 'failed');
const inBoth = () => ({ browsers: [chromium, firefox] });

describe('the rules', () => {
  test('13,312 bytes pass, and one more fails', async () => {
    const zip = zipOf({ 'index.html': page("localStorage['tiny:best'] = 1") });
    const padded = bytes => {
      // A comment at the end of the zip.
      const longer = Buffer.concat([zip, Buffer.alloc(bytes - zip.length, 'x')]);
      longer.writeUInt16LE(bytes - zip.length, zip.length - 2);
      return longer;
    };
    const dir = project("localStorage['tiny:best'] = 1");
    const report = await check(dir, { zip: padded(13312) });
    expect(report).toMatchObject({ ok: true, zipBytes: 13312, failures: [], warnings: [] });
    expect(Object.entries(report.rules).filter(([, status]) => status !== 'passed')).toEqual([['phone', 'skipped']]);
    expect((await check(save('game.zip', padded(13313)))).failures).toMatchObject([
      { rule: 'size', message: expect.stringContaining('1 over') },
    ]);
  });

  test('requests are named and never arrive, from a page, a worker or a socket', async () => {
    let arrived = 0;
    const server = createServer().listen(0, '127.0.0.1');
    server.on('connection', socket => {
      arrived++;
      socket.destroy();
    });
    await once(server, 'listening');
    const host = `127.0.0.1:${server.address().port}`;
    const worker = `fetch("http://${host}/worker").catch(() => {}).then(() => postMessage(0))`;
    const html = page(`if (tick === 2) {
      new Image().src = 'http://${host}/image';
      fetch('http://${host}/fetch').catch(() => {});
      new Worker(URL.createObjectURL(new Blob(['${worker}'])));
      new WebSocket('ws://${host}/socket');
    }`);
    // The worker and the socket run on real time, so the game is kept open for a while.
    const report = await check(gameZip(html), { ...inBoth(), recording: { ...recording, ticks: 2000 } });
    server.close();
    for (const target of [`http://${host}/image`, `http://${host}/fetch`, `http://${host}/worker`, host]) {
      const runs = expect.arrayContaining(['chromium iframe', 'firefox iframe']);
      expect(report.failures).toContainEqual(
        expect.objectContaining({ rule: 'requests', message: `Blocked: ${target}`, runs }),
      );
    }
    expect(arrived).toBe(0);
  });

  test('an error is found in the one browser or hosting that has it', async () => {
    const html = page(`if (tick === 3 && /Firefox/.test(navigator.userAgent)) console.error('fox');
      if (tick === 4 && location.protocol === 'file:') Promise.reject(new Error('disk'));
      if (tick === 5) try { top.document.title } catch { throw new Error('framed') }`);
    const { failures, warnings } = await check(gameZip(html), inBoth());
    expect(warnings).toMatchObject([
      { message: 'Only from file://, and not when served: Error: disk', runs: ['chromium file', 'firefox file'] },
    ]);
    expect(failures).toMatchObject([
      { rule: 'errors', message: 'Error: framed', tick: 5, runs: ['chromium iframe', 'firefox iframe'] },
      { rule: 'errors', message: 'fox', tick: 3, runs: ['firefox iframe', 'firefox file'] },
    ]);
  });

  test('a file that is not in the zip', async () => {
    const report = await check(gameZip(`${page()}<img src="hero.png">`));
    expect(failed(report)).toEqual(['errors']);
    expect(report.failures[0].message).toContain('hero.png, which is not in the zip');
  });

  test('a blank picture, though its canvas is cleared to a colour inside a white margin', async () => {
    const html = `<!doctype html><canvas style="display:block;width:100%;height:calc(100vh - 16px)"></canvas>
      <script>const gl = document.querySelector('canvas').getContext('webgl2');
      gl.clearColor(0, 0, 0.5, 1); gl.clear(gl.COLOR_BUFFER_BIT)</script>`;
    const report = await check(gameZip(html), inBoth());
    expect(report.failures).toMatchObject([
      { rule: 'picture', runs: ['chromium iframe', 'chromium file', 'firefox iframe', 'firefox file'] },
    ]);
  });

  test('localStorage.clear() fails, and a key with no prefix is a warning', async () => {
    const report = await check(gameZip(page("if (tick === 7) localStorage['cl' + 'ear'](); localStorage.best = 1")));
    expect(report.failures).toMatchObject([{ rule: 'storage', tick: 7 }]);
    expect(report.warnings).toMatchObject([{ rule: 'storage', message: expect.stringContaining('"best" has no') }]);
  });

  test('localStorage.clear() is found where play does not reach it', async () => {
    const reset = "document.title = 'localStorage.clear()';\nif (tick > 1e6) localStorage.clear()";
    const report = await check(project(reset), { zip: zipOf({ 'index.html': page(reset) }) });
    expect(report.failures).toMatchObject([{ rule: 'storage', source: 'main.js:8' }]);
  });
});

describe('source against zip', () => {
  test('a compiled game that differs only after 300 ticks, and then throws', async () => {
    const dir = fileURLToPath(new URL('fixtures/check/drift', import.meta.url));
    const report = await check(dir, { recording: { ...recording, ticks: 340 } });
    expect(report.failures).toMatchObject([
      { rule: 'errors', tick: 321, source: 'src/main.ts:13', message: expect.stringContaining('TypeError') },
      { rule: 'same', tick: 301, source: 'src/main.ts:12' },
    ]);
    expect(report.failures[1].message).toBe(
      'They first differ at tick 301, call 2.\n' +
        'source: canvas.fillRect(0, 0, 200, 100)\nzip:    canvas.fillRect(0, 0, 150, 100)',
    );
  });

  const withGl = (name, uniform, buffer, tick = 9) => `if (tick === ${tick}) {
    const gl = new OffscreenCanvas(1, 1).getContext('webgl2'), program = gl.createProgram();
    for (const [type, body] of [[35633, 'uniform float ${name};void main(){gl_Position=vec4(${name});}'], [35632, 'void main(){}']]) {
      const shader = gl.createShader(type);
      gl.shaderSource(shader, body); gl.compileShader(shader); gl.attachShader(program, shader);
      ${name.length > 1 ? 'gl.getShaderInfoLog(shader);' : ''}
    }
    gl.linkProgram(program); gl.useProgram(program);
    gl.uniform1f(gl.getUniformLocation(program, '${name}'), ${uniform});
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(99).fill(${buffer}, 98), gl.STATIC_DRAW);
  }`;
  const compare = (source, zip) => check(project(source), { zip: zipOf({ 'index.html': page(zip) }) });

  test('shader text, uniform names, queries, clocks and chance make no difference', async () => {
    const chance = ';context.fillText([Math.random(), Date.now(), performance.now()], 0, 140)';
    const report = await compare(withGl('height', 1, 1) + chance, withGl('h', 1, 1) + chance);
    expect(report).toMatchObject({ failures: [], rules: { same: 'passed' } });
  });

  test('nor does a uniform whose last use was removed, though its value does', async () => {
    const unused = value => withGl('h', value, 1).replace('vec4(h)', 'vec4(0)');
    expect(await compare(withGl('h', 1, 1), unused(1))).toMatchObject({ failures: [], rules: { same: 'passed' } });
    expect((await compare(withGl('h', 1, 1), unused(2))).rules.same).toBe('failed');
  });

  test.each(['chromium', 'firefox'])('each kind of difference shows at its own tick in %s', async name => {
    const stage = { browser: { chromium, firefox }[name], recording, timeoutSeconds: 60 };
    const trace = async value => {
      const code = `${withGl('h', value, 1, 2)} ${withGl('h', 1, value, 3)} ${withGl('h', 1, 1, 4)}
        const audio = (window.audio ??= new AudioContext());
        if (tick === 5) audio.createGain().gain.value = ${value};
        if (tick === 6) {
          const buffer = audio.createBuffer(1, 99, 44100);
          buffer.getChannelData(0)[98] = ${value};
          new AudioBufferSourceNode(audio, { buffer }).start();
        }
        if (tick === 8) document.querySelector('p').textContent = ${value};
        if (tick === 9) document.body.append(Object.assign(new Image(), { hidden: true, textContent: ${value} }));
        if (tick === 10) localStorage['tiny:best'] = ${value};`;
      return runBuild(stage, zipBuild(zipOf({ 'index.html': page(code) })), { trace: true });
    };
    const [one, two] = [await trace(1), await trace(2)];
    expect(one.incidents).toEqual([]);
    const ticks = [...one.hashes.keys()].filter(tick => one.hashes[tick] !== two.hashes[tick]);
    expect(ticks).toEqual([2, 3, 5, 6, 8, 10]);
  });

  test('a difference in pixels alone', async () => {
    const zip = zipOf({ 'index.html': page().replace(MARKUP, `${MARKUP}<style>canvas{opacity:.9}</style>`) });
    const { failures } = await check(project(), { zip });
    expect(failures).toMatchObject([
      { rule: 'same', tick: 6, message: expect.stringContaining('20.0% of the pixels') },
    ]);
  });
});
