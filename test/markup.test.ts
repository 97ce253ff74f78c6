// @module-tag browser

import fc from 'fast-check';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { minifyHtml } from '../tools/compile/markup/page.ts';
import { minifyTemplates } from '../tools/compile/markup/templates.ts';
import { prepareProject } from '../tools/compile/project.ts';
import { makeProject } from './compile/project.fixture.ts';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchBrowser('chromium');
  page = await browser.newPage();
  await page.setViewport({ width: 300, height: 300 });
});
afterAll(() => browser?.close());

/** The text of a template, as written and as minified. Its holes may use `n`, `minus` and `color`. */
const bothForms = (language: string, template: string): string[] => {
  const code = `var n = 8, minus = -4, color = 'teal', result = /* ${language} */ \`${template}\`;`;
  const forms = [code, minifyTemplates(code).code].map(form => new Function(`${form}return result`)());
  expect(forms[1].length).toBeLessThan(forms[0].length);
  return forms;
};

const filtered = (primitives: string) => `
  <filter id="effect" x="0" y="0" width="100%" height="100%" color-interpolation-filters="sRGB">${primitives}</filter>
  <rect width="64" height="64" fill="#ff8800" filter="url(#effect)" />`;

const SVG = {
  'lit noise': filtered(`
    <feTurbulence type="fractalNoise" baseFrequency="0.050 0.2" numOctaves="3" seed="\${n}" stitchTiles="stitch" />
    <feDiffuseLighting surfaceScale="2.50" diffuseConstant="1.0" lighting-color="#ffeecc">
      <feDistantLight azimuth="45.0" elevation="50"></feDistantLight>
    </feDiffuseLighting>`),
  'colour matrices and tables': filtered(`
    <feTurbulence baseFrequency="0.1" result="noise" />
    <feColorMatrix type="matrix" values="0.5 0 0 0 0.10
                                         0 1.0 0 0 -0.10
                                         0 0 0.0 0 0.\${n}
                                         0, 0, 0, 0, 1" />
    <feComponentTransfer>
      <feFuncR type="table" tableValues="0.0 0.9 0.20" />
      <feFuncG type="gamma" amplitude="1.5" exponent="0.5" offset="0.0" />
    </feComponentTransfer>
    <feConvolveMatrix order="3" kernelMatrix="0 -1.0 0  -1 5.0 -1  0 -1 0" preserveAlpha="true" />
    <feComposite in2="SourceGraphic" operator="arithmetic" k1="0.50" k2="0.5" k3="0.25" k4="-0.0" />
    <feDisplacementMap in2="noise" scale="10.0" xChannelSelector="R" />
    <feGaussianBlur stdDeviation="0.5, 1.0" />`),
  paths: `
    <!-- Arcs, exponents, signs and holes. -->
    <path d="M 10.0 0.5 L 60.0 .5 l -10 20.0 -0.5 1e1 h \${minus} v \${n} \${minus} Z" fill="\${color}" />
    <path d="M 5,40 a 10 10 0 0 1 20.50 0.5 a5 5 0 00.5 10 z" fill="#aa0000" stroke="#11223344" />
    <path d="M30.5 30.0.5 60 20.0.5 1.0.5" fill="none" stroke="blue" stroke-dasharray="4.0 0.50" />
    <polygon points="40,40 60.0,40 50 , 60.50" transform="translate( 1.0 , \${minus} ) rotate(10.0 32 32)" opacity="0.50" />`,
  'gradients, patterns and styles': `
    <defs>
      <style> .tile > rect , #none { fill : url( #glow ) ; stroke-width : 0.50px ; stroke: #000000; } </style>
      <radialGradient id="glow" cx="0.50" r="0.70"><stop offset="0.0" stop-color="#ffffff"> </stop>
        <stop offset="100.0%" style="stop-color : #0000ff ; stop-opacity : 0.50" /></radialGradient>
      <pattern id="tiles" class="tile" width="\${n * 2}" height="16" patternUnits="userSpaceOnUse" patternTransform="skewX( 10 )">
        <rect width="14" height="14" rx="2.0" />
      </pattern>
    </defs>
    <rect width="64" height="64" fill="url(#tiles)" />`,
  text: `
    <text x="2" y="20" font-size="14.0" font-family="DejaVu Sans">a  b <tspan fill="red">c</tspan> <tspan>d</tspan> \${n}</text>
    <text x="2 12.0 30" y="50">\${color} \${n} &amp;</text>`,
};

test.each(Object.entries(SVG))('SVG with %s draws the same pixels', async (_, template) => {
  const pictures = [];
  for (const form of bothForms('svg', template)) {
    const markup = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">${form}</svg>`;
    pictures.push(
      await page.evaluate(async source => {
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
        await image.decode();
        const context = new OffscreenCanvas(64, 64).getContext('2d')!;
        context.drawImage(image, 0, 0);
        return [...context.getImageData(0, 0, 64, 64).data];
      }, markup),
    );
  }
  expect(new Set(pictures[0]).size).toBeGreaterThan(20);
  expect(pictures[1]).toEqual(pictures[0]);
});

const SHEET = `
  /* Spaces that matter, beside spaces that do not. */
  div :first-child , p > b { color : #ff0000 ; margin : 0.50em -0.5px ; }
  div:first-child { width : calc( 100% - ( 2 * 10.0px ) + 1px ) ; font : italic 12px / 1.50 "DejaVu  Sans" , serif }
  #aabbcc , .a.b , .a .c { background : rgb( 0 128 0 / 50% ) !important ; padding : 4px 0.0px }
  p::after { content : " ; }  0.50 " ; }
  @media screen and (min-width : 100px) { i { border : 1px solid #00ff00 ; --gap : 1.0px ; margin-left: var( --gap ) } }
  ul { & :hover , & li:first-child { opacity : 0.50 } }`;

const BODY = `
  <div class="a b" title='two  words'>
    <span class="c">one</span> <b>two</b>
    <i>three</i><!-- gone -->
    <p id="aabbcc" style="margin : 0.50em ; color : #0000ff">four   <b> five </b> six</p>
  </div>
  <pre>  seven
    eight</pre>
  <ul>
    <li>nine</li>
    <li><input type="checkbox" checked="checked" /> <input value="" size="3"/> ten</li>
  </ul>`;

/** Each element's place, words and computed style. */
const layoutOf = async (markup: string) => {
  await page.setContent(`<!doctype html>${markup}`);
  return page.$$eval('body *', elements =>
    elements.map(element => {
      const style = getComputedStyle(element);
      const values = [...style].map(name => style.getPropertyValue(name)).join();
      const box = JSON.stringify(element.getBoundingClientRect());
      // biome-ignore lint/performance/useDomNodeTextContent: the words as rendered are what must not change
      return [box, element.innerText, element.title, values, getComputedStyle(element, '::after').content];
    }),
  );
};

test('CSS and HTML templates lay out the same', async () => {
  const sheets = bothForms('css', `${SHEET} li { margin : \${n}px \${minus}px ; color : \${color} ; }`);
  const bodies = bothForms('html', `${BODY} <p title="\${color} \${n}">\${n} \${color}</p>`);
  const plain = await layoutOf(`<style>${sheets[0]}</style>${bodies[0]}`);
  expect(plain).toHaveLength(13);
  expect(await layoutOf(`<style>${sheets[1]}</style>${bodies[1]}`)).toEqual(plain);
});

test('a whole page lays out the same', async () => {
  const markup = `<style>${SHEET}</style>${BODY}`;
  const minified = minifyHtml(markup);
  expect(minified.length).toBeLessThan(markup.length * 0.8);
  expect(minifyHtml('<html><body id=a><p>b</p></body></html>')).toBe('<html><body id=a><p>b</p>');
  expect(await layoutOf(minified)).toEqual(await layoutOf(markup));
});

/** All that a player or the page's script can see, once `code` has run in the page. */
const appearanceOf = (markup: string, code = '', withStyles = true) =>
  page.evaluate(
    (source, script, styled) => {
      const frame = document.body.appendChild(document.createElement('iframe'));
      const inner = frame.contentDocument!;
      inner.write(`<!doctype html>${source}`);
      inner.close();
      const result = frame.contentWindow!.eval(script);
      // A comment splits a word's box in two, which nobody can see.
      const comments = inner.createNodeIterator(inner, NodeFilter.SHOW_COMMENT);
      while (comments.nextNode()) comments.referenceNode.remove();
      inner.normalize();
      const elements = [...inner.querySelectorAll('body, body *')].map(element => {
        const style = getComputedStyle(element);
        const range = inner.createRange();
        range.selectNodeContents(element);
        const boxes = [element.getBoundingClientRect(), ...[...range.getClientRects()].filter(box => box.width)];
        return {
          boxes: JSON.stringify(boxes),
          // biome-ignore lint/performance/useDomNodeTextContent: the words as rendered are what must not change
          words: element.checkVisibility() && element.innerText,
          attributes: [...element.attributes].map(({ name, value }) => (name === 'style' ? name : `${name}=${value}`)),
          style: styled && [...style].map(name => style.getPropertyValue(name)).join(),
        };
      });
      frame.remove();
      return { result, elements };
    },
    markup,
    code,
    withStyles,
  );

const LINES = '<div id="a">\n  <p>one  two</p>\n  <p>three</p>\n</div>\n';
const FIXED = '<body>\n<b id="a" style="position: fixed">one</b>\n<b style="position: fixed">two</b>\n';

test.each([
  ['Press <key-cap>W</key-cap> to <data>walk</data> <canvas></canvas> on'],
  ['<svg><text y="20"><tspan>a</tspan> <tspan>b</tspan></text></svg> <math><mi>x</mi></math> c'],
  ['<svg><text y="20" xml:space="preserve">a   b</text></svg>'],
  ['a <table> <b>b</b></table> c'],
  ['<pre><table> <!-- a -->b</table></pre>'],
  ['one <div hidden>two</div> three <dialog>four</dialog> five'],
  [
    '<div hidden="until-found">a</div><input checked="no" draggable="true" type="text"><p contenteditable="false">b</p>',
  ],
  ['<textarea>\n\n a  b</textarea><pre><!-- c -->\n <b> d  e </b></pre>&am<!-- f -->p;'],
  [`<style>div { white-space: pre }</style>${LINES}`],
  [`<style>div { WHITE-SPACE: var(--mode, pre-line) }</style>${LINES}`],
  [`<style>p { display: inline-block }</style>${LINES}`],
  [`<style>p { all: unset }</style>${LINES}`],
  [`<style>p::before { content: "a" }</style><p>\n  b</p>`],
  [`<style>p:empty { height: 9px }</style><p> </p>`],
  ['<style>[style="color: #ff0000"] { margin: 9px }</style><p style="color: #ff0000">a</p>'],
  [`<style>b { position: static !important }</style>${FIXED}`],
  [LINES, 'a.style.whiteSpace = "pre"'],
  [LINES, 'Object.assign(document.body.style, { whiteSpace: "pre" }); 0'],
  [LINES, 'for (const line of a.children) line.style.display = "inline"'],
  [LINES, 'const box = document.createElement("pre"); box.append(a); document.body.append(box)'],
  [LINES, 'a.textContent'],
  [`<!-- a -->${LINES}<!-- b -->`, 'document.body.childNodes.length'],
  ['<p id="a" style="color: #ff0000;">\n b\n</p>', 'a.getAttribute("style")'],
  ['<p id="a">\n b\n</p>', 'a.append("c")'],
  ['<p id="a">\n b\n</p>', 'a.prepend("c")'],
  [FIXED, 'for (const word of document.body.children) word.style.cssText = ""'],
  [FIXED, 'a.before("b"); a.after("c"); document.body.append("d")'],
  ['<style>p { backdrop-filter: blur(2px); -webkit-backdrop-filter: blur(2px) }</style><p>a</p>'],
  ['<style>p { scale: 2; transform: rotate(9deg) }</style><p>a</p>'],
  ['<style>p { translate: 9px } p.a { translate: none; transform: scale(2) }</style><p class="a">a</p>'],
  ['<style>p { height: 9px; height: 9unknown; z-index: 1.0; order: 2.0; opacity: 0.123456789 }</style><p>a</p>'],
  ['<style>p { color: red } p:unknown { color: red } p { margin: 1px; margin-inline: 2px }</style><p>a</p>'],
  [
    '<style>p { --list: 1.0 , ( #ff0000 ) { a: 0.50; b: 0.50 } }</style><p id="a">',
    'getComputedStyle(a).getPropertyValue("--list")',
  ],
  ['<style>p { background: url(a\\) , b) }</style><p>a</p>'],
  ['<style id="a" type="text/plain"> a , b </style>', 'a.textContent'],
])('the page %j looks the same after %j', async (markup, code = '') => {
  expect(await appearanceOf(minifyHtml(markup, code), code)).toEqual(await appearanceOf(markup, code));
});

test('generated pages look the same', async () => {
  const tags = 'div p span b key-cap ul li h1 pre button canvas table tr td details label'.split(' ');
  const styles = [
    '',
    '',
    '',
    ' hidden',
    ' style="position: absolute"',
    ' style="display: none"',
    ' style="float: left"',
  ];
  const loose = [
    'a',
    'b c',
    ' ',
    '\n',
    '\n  ',
    '<br>',
    '<hr>',
    '<!-- d -->',
    '<input>',
    '<p>',
    '<li>',
    '</div>',
    '</p>',
  ];
  const { content } = fc.letrec<{ content: string; element: string }>(tie => ({
    content: fc
      .array(fc.oneof({ maxDepth: 3 }, fc.constantFrom(...loose), fc.constant(' '), tie('element')), { maxLength: 6 })
      .map(nodes => nodes.join('')),
    element: fc
      .tuple(fc.constantFrom(...tags), fc.constantFrom(...styles), tie('content'))
      .map(([tag, style, inside]) => `<${tag}${style}>${inside}</${tag}>`),
  }));
  let saved = 0;
  const looksTheSame = async (markup: string) => {
    const minified = minifyHtml(markup);
    saved += markup.length - minified.length;
    expect(await appearanceOf(minified, '', false)).toEqual(await appearanceOf(markup, '', false));
  };
  await fc.assert(fc.asyncProperty(content, looksTheSame), { seed: 1, numRuns: 100 });
  expect(saved).toBeGreaterThan(200);
});

test.each([
  ['', 'a.innerHTML = html`<pre>${html`<b>one</b>   <b>two</b>\n`}</pre>`'],
  ['<pre id="b"></pre>', 'b.innerHTML = html`<b>one</b>   <b>two</b>`'],
  ['<style>p { display: inline }</style>', 'a.innerHTML = html`<p>one</p>\n<p>two</p>`'],
  ['', 'a.innerHTML = html`one\n<div hidden>two</div>\nthree`'],
  ['', 'a.innerHTML = "one" + svg`\n<svg width="9"></svg>\n` + "two"'],
  ['', 'a.innerHTML = svg`<svg><text xml:space="preserve">${svg`a   <tspan>b</tspan>`}</text></svg>`'],
  ['', 'a.innerHTML = svg`<svg><foreignObject>${svg`<p></p><b>${1}</b> <b>2</b>`}</foreignObject></svg>`'],
  ['<style>[fill="#ff0000"] { opacity: 0 }</style>', 'a.innerHTML = svg`<svg><g fill="#ff0000"/></svg>`'],
  ['', 'a.innerHTML = `<style>#a${css` p { color: red }`}</style><p>b</p>`'],
  ['', 'a.innerHTML = `<style>${css`b { top: 0 } div :first-child ${"{ color: red }"}`}</style><p>b</p>`'],
  ['', 'a.style.cssText = css`color: #ffcc00` + "80; margin: 0" + css` 9px; top: 0`'],
  ['', 'new DOMParser().parseFromString(html`<p class="a">b</p>`, "application/xml").documentElement.tagName'],
])('templates in the page %j look the same in %j', async (start, statement) => {
  const markup = `${start}<div id="a"></div>`;
  const code = `var html = (parts, ...values) => String.raw({ raw: parts }, ...values), svg = html, css = html;
    ${/^new/.test(statement) ? statement : `void (${statement})`}`;
  expect(await appearanceOf(markup, minifyTemplates(code, markup).code)).toEqual(await appearanceOf(markup, code));
});

test('a comment labels a template in a build', async () => {
  const dir = makeProject({
    'src/main.ts': `import { sheet } from './sheet.js';
      const white: string = /* glsl */ \`void main() { gl_FragColor = vec4(1.0, 1.0, 1.0, 1.0); } // plain white\`;
      shown = [white, sheet(2), /* css */ String.raw\`a { content : "\\a" }\`, \`a  b\`];`,
    'src/sheet.js': 'export const sheet = size => { return/* css */`a { top : ${size}px }`; };',
  });
  const { code } = await prepareProject(dir, { typeCheck: false });
  expect(new Function(`let shown; ${code}; return shown`)()).toEqual([
    'void main(){gl_FragColor=vec4(1);}',
    'a{top:2px}',
    'a{content:"\\a"}',
    'a  b',
  ]);
});

test.each([
  ['<head><link rel="stylesheet" href="look/one.css"><style>p { top: 2px }</style></head>', [1, 2, 3]],
  ['<style>p { top: 2px }</style><link rel="stylesheet" href="/look/one.css">', [2, 1, 3]],
  ['<body><style>p { top: 2px }</style><link rel="stylesheet" href="./look/one.css">', [3, 2, 1]],
  ['<link rel="stylesheet" href="look/one.css">', [1, 3]],
  [
    '<link rel=preload as=style href=look/one.css><link rel=stylesheet href=look/one.css><style>p { top: 2px }</style>',
    [1, 2, 3],
  ],
])('the sheets of %s keep their order', async (start, order) => {
  const dir = makeProject({
    'index.html': `<!doctype html>${start}<p>a</p><script type="module" src="main.js"></script>`,
    'look/one.css': 'p { top: 1px; background: url(dot.svg) }',
    'look/dot.svg': '<svg/>',
    'three.css': 'p { top: 3px }',
    'main.js': 'import "./three.css"; document.title = "a";',
  });
  const { markup, files } = await prepareProject(dir, { typeCheck: false });
  expect([...markup.matchAll(/top:(\d)/g)].map(match => Number(match[1]))).toEqual(order);
  expect(Object.keys(files)).toEqual([markup.match(/url\("?(?:\.\/)?(.*?)"?\)/)![1]]);
});

const withLink = (attributes, sheet, folder = '') =>
  prepareProject(
    makeProject({
      'index.html': `<!doctype html><link ${attributes} href="night.css"><script type="module" src="main.js"></script>`,
      [`${folder}night.css`]: sheet,
      'dot.svg': '<svg/>',
      'main.js': 'document.title = "a";',
    }),
    { typeCheck: false },
  );

test.each([
  'rel=stylesheet disabled',
  'rel="alternate stylesheet" title=Night',
  'rel=stylesheet id=theme',
  'rel=stylesheet media=print',
  'rel=preload as=style',
])('a link with %s stays a link', async attributes => {
  for (const folder of ['', 'public/']) {
    const { markup, files } = await withLink(attributes, 'p { top: 1px }', folder);
    expect(markup.trim()).toBe(`<link ${attributes} href=night.css>`);
    expect(Object.keys(files)).toEqual(['night.css']);
  }
});

test('a conditional sheet keeps the files that it names, or is refused', async () => {
  const sheet = 'p { background: url(dot.svg) }';
  const { markup, files } = await withLink('rel=stylesheet media=screen id=theme', sheet);
  expect(markup).toMatch(/<style media=screen id=theme>.*dot\.svg/);
  expect(Object.keys(files)).toEqual(['dot.svg']);
  await expect(withLink('rel=stylesheet disabled', sheet)).rejects.toThrow(/night\.css is linked as a disabled/);
});
