// Small entries, each of which logs what it can tell of how it runs. Packing must change no line of the log.

import { crc32, deflateSync } from 'node:zlib';

/** A PNG of 8-bit RGBA pixels that is not compressed at all. `pixelAt` gives four bytes. */
export const loosePng = (size, pixelAt, extraChunks = {}) => {
  const u32 = value => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = ([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([u32(data.length), body, u32(crc32(body))]);
  };
  const places = [...Array(size).keys()];
  const rows = Buffer.from(places.flatMap(y => [0, ...places.flatMap(x => pixelAt(x, y))]));
  const chunks = {
    IHDR: Buffer.concat([u32(size), u32(size), Buffer.from([8, 6, 0, 0, 0])]),
    ...extraChunks,
    IDAT: deflateSync(rows, { level: 0 }),
    IEND: Buffer.alloc(0),
  };
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...Object.entries(chunks).map(chunk)]);
};

export const SPRITE = loosePng(8, (x, y) => [x * 30, y * 30, 7, 255]);

const LOG = 'self.lines=[];self.log=(...values)=>lines.push(values.join(" "));';
const OPENING = `<script>${LOG}</script>`;
const PAGE = `<!doctype html>${OPENING}`;
const LOG_PICTURE = `const logPicture = picture => {
  const context = new OffscreenCanvas(8, 8).getContext('2d');
  context.drawImage(picture, 0, 0);
  log(context.getImageData(3, 5, 1, 1).data);
};`;

/** `lines` is the log, and `stays` and `packedInPlace` are the files that the zip must still hold beside the page. */
export const ENTRIES = {
  'order, scope and mode of classic scripts': {
    files: {
      'index.html': `${PAGE}<script src="a.js"></script><p id="between"></p><script src="js/b.js?v=2"></script>
        <script>log(typeof later, shared, lexical, 'lexical' in self)</script><script>function later() {}</script>`,
      'a.js': `'use strict'; var shared = 1; let lexical = 2; log(!function () { return this }(), !!self.between)`,
      'js/b.js': `implicit = 3; log(!function () { return this }(), !!self.between, '</script>'); missing(); log('no')`,
    },
    lines: ['true false', 'false true </script>', 'undefined 1 2 false'],
  },
  'defer, modules and the load events': {
    files: {
      'index.html': `${PAGE}<script defer src="a.js"></script><script type="module" src="src/main.js"></script>
        <script defer src="b.js"></script><script nomodule>log('no')</script>
        <body onload="log('load', fromDeferred)"><p id="late"></p><script>log('inline')</script>`,
      'a.js': `var fromDeferred = 1; log('a', document.readyState, !!self.late);
        Promise.resolve().then(() => log('microtask'));
        addEventListener('DOMContentLoaded', () => log('parsed'))`,
      'src/main.js': `import { count, add } from './count.js'; var hidden = add(); log('main', count, typeof this)`,
      'src/count.js': `export let count = 0; export const add = () => ++count; log('count')`,
      'b.js': `log('b', typeof hidden)`,
    },
    lines: [
      'inline',
      'a interactive true',
      'microtask',
      'count',
      'main 1 undefined',
      'b undefined',
      'parsed',
      'load 1',
    ],
  },
  'a deferred script in the head, with nothing else waiting': {
    files: {
      'index.html': `${PAGE}<script defer src="a.js"></script></head><body><canvas id="c"></canvas></body></html>`,
      'a.js': `log(c.width); onload = () => log('load')`,
    },
    lines: ['300', 'load'],
  },
  'quirks mode, with a doctype that comes too late': {
    files: { 'index.html': `${OPENING}<!doctype html><script>log(document.compatMode)</script>` },
    lines: ['BackCompat'],
  },
  'a page in a subfolder, with sheets that import and name files': {
    files: {
      'game/index.html': `<!doctype html><link rel="stylesheet" href="css/a.css">${OPENING}<p id="p">x</p>
        <script>log(getComputedStyle(p).color, getComputedStyle(p).width, document.compatMode)</script>`,
      'game/css/a.css': '@import "b.css";\np { color: rgb(1, 2, 3) }',
      'game/css/b.css': 'p { color: red; width: 7px }',
    },
    page: 'game/index.html',
    lines: ['rgb(1, 2, 3) 7px CSS1Compat'],
  },
  'UTF-8 that is declared': {
    files: {
      'index.html': `${PAGE}<meta charset="utf-8"><title>Größe</title><script src="a.js"></script>`,
      'a.js': `log(document.title.length, '🎮'.length, 'é' == '\\xe9')`,
    },
    lines: ['5 2 true'],
  },
  'Windows-1252 that is declared': {
    files: {
      'index.html': Buffer.from(
        `${PAGE}<meta charset="iso-8859-1"><title>\x80</title><script src="a.js"></script>`,
        'latin1',
      ),
      'a.js': Buffer.from(`log(document.title.charCodeAt(), '\xc3\xa9'.length)`, 'latin1'),
    },
    lines: ['8364 2'],
  },
  'UTF-8 that is not declared, and is read as the server says': {
    files: { 'index.html': `${PAGE}<script>log('é'.length)</script>` },
    charset: 'windows-1252',
    lines: ['2'],
  },
  'a module beyond ASCII in a page that declares nothing': {
    files: { 'index.html': `${PAGE}<script type="module" src="a.js"></script>`, 'a.js': `log('é'.length)` },
    charset: 'windows-1252',
    lines: ['1'],
  },
  'files that are loaded at run time': {
    files: {
      'index.html': `${PAGE}<script src="shared.js"></script><script type="module">
        ${LOG_PICTURE}
        log(await (await fetch('level' + 1 + '.json')).json());
        const picture = new Image();
        picture.src = 'sprite.png';
        await picture.decode();
        logPicture(picture);
        log(await new Promise(resolve => (new Worker('worker.js').onmessage = event => resolve(event.data))));
        log((await import('./late.js')).default);
      </script>`,
      'level1.json': '[1, 2]',
      'sprite.png': SPRITE,
      'shared.js': 'var answer = 42',
      'worker.js': 'importScripts("shared.js"); postMessage(answer)',
      'late.js': 'export default "late"',
    },
    lines: ['1,2', '90,150,7,255', '42', 'late'],
    stays: ['late.js', 'level1.json', 'shared.js', 'worker.js'],
  },
  'an image in the markup, which the load event waits for': {
    files: {
      'index.html': `${PAGE}<img id="sheet" src="sprite.png"><script>${LOG_PICTURE} onload = () => logPicture(sheet)</script>`,
      'sprite.png': SPRITE,
    },
    lines: ['90,150,7,255'],
  },
  'an image that the markup spells out, and whose size is read at once': {
    files: {
      'index.html': `${PAGE}<img id="sheet" src="data:image/png;base64,${SPRITE.toString('base64')}"><script>log(sheet.naturalWidth)</script>`,
    },
    lines: ['8'],
    // Firefox never has it so soon.
    only: 'chromium',
  },
  "a module before a sheet that stays, beside Vite's search for preloads": {
    files: {
      'index.html': `${PAGE}<script type="module" src="a.js"></script><link id="look" rel="stylesheet" href="a.css"><link rel="stylesheet" href="b.css">`,
      'a.js': `log(document.querySelectorAll('link[rel="modulepreload"]').length)`,
      'a.css': 'p { color: red }',
      'b.css': 'p { top: 0 }',
    },
    lines: ['0'],
    stays: ['a.css'],
  },
  'code that reads its own text and names': {
    files: {
      'index.html': `${PAGE}<script id="shader" type="x-shader"> keep  this </script><script>{
        class Monster {}
        const commented = () => { /* level */ };
        log(shader.text.length, Monster.name, (commented + '').slice(11, 16));
      }</script>`,
    },
    lines: ['12 Monster level'],
  },
  'a comment that a regular expression reads': {
    files: {
      'index.html': `${PAGE}<script>var levels = [function () {/*# #*/}]; log(/#.*#/.exec(levels[0]))</script>`,
    },
    lines: ['# #'],
  },
  'a script that finds itself': {
    files: {
      'index.html': `${PAGE}<script src="js/a.js"></script>`,
      'js/a.js': `log(document.currentScript.src.split('/').slice(-2))`,
    },
    lines: ['js,a.js'],
    packedInPlace: ['js/a.js'],
  },
  'scripts that find themselves, and share what they declare': {
    files: {
      'index.html': `${PAGE}<script src="a.js"></script><script src="b.js"></script><script>log(open, lexical, go())</script>`,
      'a.js': 'var open = !!document.currentScript; function go() { return 3 }',
      'b.js': 'const lexical = 2',
    },
    lines: ['true 2 3'],
    packedInPlace: ['a.js'],
    stays: ['b.js'],
  },
};

/** Scripts for Roadroller to pack. `after` is markup that follows the packed script. */
export const ROLLED = {
  'evaluated code keeps its lexical names to itself': {
    code: `${LOG}let own = 1; var open = 2; function declared() {} log(own, document.compatMode)`,
    after: `<script>let own = 3; log(own, open, typeof declared)</script>`,
    lines: ['1 CSS1Compat', '3 2 function'],
  },
  'strict code keeps its variables too': {
    code: `"use strict"; ${LOG} var own = 1; log(own, this === self)`,
    after: '<script>log(typeof own)</script>',
    lines: ['1 true', 'undefined'],
  },
  'a decoder that leaves its variables behind': {
    code: `${LOG}document.write('<p id=written>é</p>'); log(written.textContent.charCodeAt())`,
    options: { allowFreeVars: true },
    lines: ['233'],
  },
  'a whole page that is written': {
    code: `<!doctype html><p id="p"></p><script>${LOG}log(p.tagName, document.compatMode); onload = () => log('load')</script>`,
    input: { type: 'text', action: 'write' },
    doctype: '',
    lines: ['P BackCompat', 'load'],
  },
};
